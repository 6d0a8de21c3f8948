package persist

import (
	"fmt"
	"time"
)

// micros is a time as it is stored. The zero time is 0.
func micros(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMicro()
}

// instant scans a stored time.
type instant struct{ into *time.Time }

func (i instant) Scan(value any) error {
	n, ok := value.(int64)
	if !ok {
		return fmt.Errorf("stored time is %T, not a number", value)
	}
	*i.into = time.Time{}
	if n != 0 {
		*i.into = time.UnixMicro(n).UTC()
	}
	return nil
}

// millis scans a stored duration.
type millis struct{ into *time.Duration }

func (m millis) Scan(value any) error {
	n, ok := value.(int64)
	if !ok {
		return fmt.Errorf("stored duration is %T, not a number", value)
	}
	*m.into = time.Duration(n) * time.Millisecond
	return nil
}
