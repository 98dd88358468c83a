package protocol

import (
	"bytes"
	"strings"
)

// mark starts each line that a driver writes. Marks go to standard error, after standard
// output is flushed. The two share a pipe, so whatever lies between two marks is what one
// call printed.
const mark = "\x1ewinner "

// A Transcript cuts a driver's output at the marks as it arrives.
type Transcript struct {
	pending  []byte // since the last mark
	searched int    // this much of it holds no mark
	OnMark   func(prints, said string) error
}

func (t *Transcript) Write(p []byte) (int, error) {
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
		if err := t.OnMark(string(prints), strings.TrimSpace(string(said))); err != nil {
			return 0, err
		}
	}
}

// Rest returns what has been printed since the last mark.
func (t *Transcript) Rest() string { return string(t.pending) }
