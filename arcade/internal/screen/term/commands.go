package term

import (
	"fmt"
	"reflect"
	"runtime/debug"

	tea "charm.land/bubbletea/v2"
)

func (l *loop) start(cmd tea.Cmd) {
	if cmd != nil {
		l.cmds = append(l.cmds, l.guard(cmd))
	}
}

func (l *loop) takeCmds() []tea.Cmd {
	cmds := l.cmds
	l.cmds = nil
	return cmds
}

var cmdList = reflect.TypeFor[[]tea.Cmd]()

// guard catches a panic in cmd and in the commands that it stands for. Bubble Tea
// would print it on the server's standard error and return neither value nor stack.
func (l *loop) guard(cmd tea.Cmd) tea.Cmd {
	if cmd == nil {
		return nil
	}
	return func() tea.Msg {
		defer l.catch()
		msg := cmd()
		// Batch and Sequence both answer with a list, but Sequence's type is not exported.
		list := reflect.ValueOf(msg)
		if list.Kind() != reflect.Slice || !list.CanConvert(cmdList) {
			return msg
		}
		var guarded []tea.Cmd
		for _, inner := range list.Convert(cmdList).Interface().([]tea.Cmd) {
			guarded = append(guarded, l.guard(inner))
		}
		return reflect.ValueOf(guarded).Convert(list.Type()).Interface()
	}
}

// catch, when deferred, turns a panic into the program's end.
func (l *loop) catch() {
	if r := recover(); r != nil {
		l.stop(&PanicError{Value: fmt.Sprint(r), Stack: debug.Stack()})
	}
}
