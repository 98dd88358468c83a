package runner

import (
	"bytes"
	"strings"
	"time"
)

// mark starts each line that a driver writes. Marks go to standard error, after standard
// output is flushed. The two share a pipe, so whatever lies between two marks is what one
// call printed.
const mark = "\x1ewinner "

// A transcript cuts a driver's output at the marks as it arrives.
type transcript struct {
	pending  []byte // since the last mark
	searched int    // this much of it holds no mark
	onMark   func(prints, said string) error
}

func (t *transcript) Write(p []byte) (int, error) {
	// Waking up for each mark costs more than most calls do, so let some gather in the pipe.
	if len(p) < 1024 {
		defer time.Sleep(2 * time.Millisecond)
	}
	t.pending = append(t.pending, p...)
	for {
		i := bytes.Index(t.pending[t.searched:], []byte(mark))
		if i < 0 {
			t.searched = max(0, len(t.pending)-len(mark))
			return len(p), nil
		}
		t.searched += i
		said, rest, whole := bytes.Cut(t.pending[t.searched+len(mark):], []byte("\n"))
		if !whole {
			return len(p), nil
		}
		prints := t.pending[:t.searched]
		t.pending, t.searched = rest, 0
		if err := t.onMark(string(prints), strings.TrimSpace(string(said))); err != nil {
			return 0, err
		}
	}
}
