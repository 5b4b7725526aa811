package chain

// IsDevelopment judges URLs without connecting to them, as Open would.
func IsDevelopment(id uint64, urls []string) bool {
	return settings{id: id, urls: urls}.IsDevelopment()
}
