package web

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"
)

// response is an answer that is ready to send. It is held compressed, so that
// slow readers of long replays hold little memory.
type response struct {
	status                         int
	contentType, cacheControl, tag string
	zipped                         []byte
	length                         int
}

// A compressor takes about a megabyte to set up.
var (
	zippers      = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}
	quickZippers = sync.Pool{New: func() any {
		zipper, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // Only an unknown level fails.
		return zipper
	}}
)

// longBody is that of a long replay, which would take milliseconds to compress well.
const longBody = 128 << 10

func newResponse(status int, contentType, cacheControl string, body []byte) *response {
	var zipped bytes.Buffer
	pool := &zippers
	if len(body) > longBody {
		pool = &quickZippers
	}
	zipper := pool.Get().(*gzip.Writer)
	defer pool.Put(zipper)
	zipper.Reset(&zipped)
	// Writing to memory does not fail.
	_, _ = zipper.Write(body)
	_ = zipper.Close()
	sum := sha256.Sum256(zipped.Bytes())
	return &response{status, contentType, cacheControl, fmt.Sprintf(`"%x"`, sum[:12]), bytes.Clone(zipped.Bytes()), len(body)}
}

func (s *site) send(w http.ResponseWriter, r *http.Request, answer *response) {
	zipped, length := acceptsGzip(r), answer.length
	if zipped {
		length = len(answer.zipped)
	}
	ctx, cancel := context.WithTimeout(r.Context(), patience)
	defer cancel()
	if units := min(length/outputUnit, outputRate); units > 0 && s.output.WaitN(ctx, units) != nil {
		answer = s.locales.of(r).busy
		zipped, length = false, answer.length
	}

	header := w.Header()
	header.Set("Cache-Control", answer.cacheControl)
	header.Set("Vary", "Accept-Encoding, Accept-Language")
	switch answer.status {
	case http.StatusServiceUnavailable:
		header.Set("Retry-After", "5")
	case http.StatusTooManyRequests:
		header.Set("Retry-After", "60")
	case http.StatusOK:
		header.Set("ETag", "W/"+answer.tag)
		if strings.Contains(r.Header.Get("If-None-Match"), answer.tag) {
			w.WriteHeader(http.StatusNotModified)
			return
		}
	}
	header.Set("Content-Type", answer.contentType)
	header.Set("Content-Length", strconv.Itoa(length))
	if zipped {
		header.Set("Content-Encoding", "gzip")
	}
	w.WriteHeader(answer.status)

	// A write fails when the visitor has gone, and then there is nobody to tell.
	if r.Method == http.MethodHead {
		return
	} else if zipped {
		_, _ = w.Write(answer.zipped)
	} else if plain, err := gzip.NewReader(bytes.NewReader(answer.zipped)); err == nil {
		_, _ = io.Copy(w, plain)
	}
}

func acceptsGzip(r *http.Request) bool {
	for coding := range strings.SplitSeq(strings.ToLower(r.Header.Get("Accept-Encoding")), ",") {
		name, weight, weighted := strings.Cut(strings.ReplaceAll(coding, " ", ""), ";q=")
		if name == "gzip" {
			return !weighted || strings.Trim(weight, "0.") != ""
		}
	}
	return false
}
