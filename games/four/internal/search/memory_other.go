//go:build !linux || race

package search

func (*Table) allocate(buckets int) []bucket { return make([]bucket, buckets) }
