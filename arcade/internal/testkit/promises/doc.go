// Package promises tests what users of a release may rely on: its Go API, its
// flags, commands, JSON fields and routes, and all that it stored.
//
// Each folder of testdata was recorded from one release by .ci/record, and is
// never edited. The host keys in it were made for these tests alone.
package promises
