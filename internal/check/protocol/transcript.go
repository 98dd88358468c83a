package protocol

import (
	"bytes"
	"slices"
	"strings"
)

// mark starts each line that a driver writes. Marks go to standard error, after standard
// output is flushed. The two share a pipe, so whatever lies between two marks is what one
// call printed.
const mark = "\x1ewinner "

// reportSize is how many of the last bytes printed may be a runtime's report of a crash.
const reportSize = 256 << 10

// A Transcript cuts a driver's output at the marks as it arrives. Of a great deal of output
// between two marks it keeps only the start and the end.
type Transcript struct {
	OnMark func(prints, said string) error // may be nil, where there is no driver
	Keep   int                             // bytes from the start

	pending  []byte // since the last mark
	searched int    // this much of it holds no mark
	marked   int    // bytes that were the driver's own
	written  int
}

func (t *Transcript) Write(p []byte) (int, error) {
	t.pending, t.written = append(t.pending, p...), t.written+len(p)
	for t.OnMark != nil {
		i := bytes.Index(t.pending[t.searched:], []byte(mark))
		if i < 0 {
			t.searched = max(0, len(t.pending)-len(mark))
			break
		}
		t.searched += i
		said, rest, whole := bytes.Cut(t.pending[t.searched+len(mark):], []byte("\n"))
		if !whole {
			break
		}
		prints := t.pending[:t.searched]
		t.pending, t.searched, t.marked = rest, 0, t.marked+len(mark)+len(said)+1
		if err := t.OnMark(string(prints), strings.TrimSpace(string(said))); err != nil {
			return 0, err
		}
	}
	if end := len(t.pending) - reportSize; end > t.Keep+reportSize {
		t.pending, t.searched = slices.Delete(t.pending, t.Keep, end), t.Keep
	}
	return len(p), nil
}

// Rest returns what has been printed since the last mark.
func (t *Transcript) Rest() string { return string(t.pending) }

// Printed counts the bytes that were the solution's own.
func (t *Transcript) Printed() int { return t.written - t.marked }
