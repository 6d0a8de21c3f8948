// Package seam lets persisttest step into a store's calls, without package
// persist exporting a way to.
package seam

import (
	"context"
	"runtime"
	"strings"
	"unicode"
)

// Hook is called before and after each read or transaction of a store, with
// the name of the method that it is part of. An error becomes that step's.
type Hook func(call string, after bool) error

type key struct{}

// With returns a context that gives the hook to the stores opened with it.
func With(ctx context.Context, hook Hook) context.Context { return context.WithValue(ctx, key{}, hook) }

// From returns the context's hook, or nil.
func From(ctx context.Context) Hook {
	hook, _ := ctx.Value(key{}).(Hook)
	return hook
}

// Around runs a step between the hook's two calls. A nil hook only runs it.
func (h Hook) Around(step func() error) error {
	if h == nil {
		return step()
	}
	call := caller()
	if err := h(call, false); err != nil {
		return err
	}
	if err := step(); err != nil {
		return err
	}
	return h(call, true)
}

// caller is the innermost exported method of Store on the stack, so that no method has to name itself.
func caller() string {
	var stack [32]uintptr
	frames := runtime.CallersFrames(stack[:runtime.Callers(3, stack[:])])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if _, method, ok := strings.Cut(frame.Function, "/persist.(*Store)."); ok && unicode.IsUpper(rune(method[0])) {
			method, _, _ = strings.Cut(method, ".")
			return method
		}
	}
	return ""
}
