// Package forum is the work that every guest does: one post reads four small records and writes them back.
package forum

// Post is the input, about 600 bytes as JSON.
type Post struct {
	From      string   `json:"from"`
	Nonce     string   `json:"nonce"`
	Thread    string   `json:"thread"`
	Topic     string   `json:"topic"`
	Chain     string   `json:"chain"`
	Timestamp int64    `json:"timestamp"`
	Text      string   `json:"text"`
	Refs      []string `json:"refs"`
	Sig       string   `json:"sig"`
}

// Receipt is the reply.
type Receipt struct {
	Thread   string `json:"thread"`
	Position int64  `json:"position"`
	ByAuthor int64  `json:"byAuthor"`
}

// Tally is a stored record.
type Tally struct {
	Posts     int64  `json:"posts"`
	Refs      int64  `json:"refs"`
	LastAt    int64  `json:"lastAt"`
	LastNonce string `json:"lastNonce"`
}

// Table is a map that the host keeps.
type Table interface {
	Get(key string) *Tally
	Set(key string, tally *Tally)
}

// Forum is the state.
type Forum struct{ authors, threads, topics, chains Table }

// New declares the state with a guest's own kind of table.
func New[T Table](table func(name string) T) *Forum {
	return &Forum{table("authors"), table("threads"), table("topics"), table("chains")}
}

// Accept counts a post.
func (f *Forum) Accept(post *Post) Receipt {
	author := count(f.authors, post.From, post)
	thread := count(f.threads, post.Thread, post)
	count(f.topics, post.Topic, post)
	count(f.chains, post.Chain, post)
	return Receipt{post.Thread, thread.Posts, author.Posts}
}

func count(table Table, key string, post *Post) *Tally {
	tally := table.Get(key)
	if tally == nil {
		tally = new(Tally)
	}
	tally.Posts++
	tally.Refs += int64(len(post.Refs))
	tally.LastAt, tally.LastNonce = post.Timestamp, post.Nonce
	table.Set(key, tally)
	return tally
}
