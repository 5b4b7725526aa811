// The limits that a new COLONY network starts with.
