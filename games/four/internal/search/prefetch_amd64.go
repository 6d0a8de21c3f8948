package search

// prefetch asks for a bucket to be brought into the cache, and does not wait.
//
//go:noescape
func prefetch(b *bucket)
