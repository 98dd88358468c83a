// Package input turns text into rows, by the rules in docs/input.md.
//
// It reads in one pass with a fixed buffer, so neither a file nor a line is
// ever held whole. Where text could mean two things it fails and says why,
// since a silent misread is worse than a refusal.
//
// A scanner (scan.go) cuts the text into tokens. After any titles (title.go) come
// bare numbers (bare.go, advice.go), an indexed column (column.go) or lists
// (list.go, head.go). All take their numbers in one way (parser.go), which checks
// what lies between them (spacing.go), speeds through what repeats (run.go) and
// feeds a row (row.go) that enforces the limits.
package input

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
)

// A Format says how the numbers of a text divide into games.
type Format string

// The formats.
const (
	Auto    Format = ""        // whichever the text can only be
	Row     Format = "row"     // all one row
	Counted Format = "counted" // a count, then that many numbers
	Lines   Format = "lines"   // one game a line
	Games   Format = "games"   // a count of games, then each as for Counted
)

// Options adjust a reading. The zero value has no length limit.
type Options struct {
	Format  Format
	MaxLen  int64  // the longest row accepted, if not 0
	Limited string // whose limit that is, such as "--method table"

	// TextBox says that the text was typed into a field, where there are no
	// files or flags for a message to speak of.
	TextBox bool
	// Skipped, if not nil, is told what was passed over before the first game, as
	// in `skipped the title "value" on line 1`, since a mistyped number can look
	// like a title. It is called at most once, just before that game is finished.
	Skipped func(note string)
}

// A Sink receives games. Their absolute values sum to at most MaxInt64.
type Sink interface {
	// Append adds to the right end of the current row. It must not keep nums.
	Append(nums []int64) error
	// Finish says that the current row is whole and sound, once front is put at its
	// left end. That is empty, or else the lone first number of a text of one game:
	// it may be a count, and only the end of the text shows that it was not.
	Finish(front []int64) error
}

// An Error is a fault in the text.
type Error struct {
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
func (e *Error) Unwrap() error { return e.Err }

// A fault is the panic that ends a reading. Nothing is read after the first one,
// so the grammar needs no other way to report it.
type fault struct{ err error }

// check ends the reading if there is an error.
func check(line int, err error) {
	if err != nil {
		panic(fault{&Error{line, err}})
	}
}

// Read sends the games in src to sink, stopping at the first fault. The game in
// which a fault lies is never finished.
func Read(src io.Reader, opts Options, sink Sink) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case fault:
			err = cause.err
		default:
			panic(cause)
		}
	}()
	opts.MaxLen = cmp.Or(opts.MaxLen, math.MaxInt64)
	p := parser{scanner: newScanner(src), row: row{Options: opts, sink: sink, batch: make([]int64, 0, batchSize)}}
	p.document()
	return nil
}

// Rows returns every game in a short text.
func Rows(text string, opts Options) ([][]int64, error) {
	var c collector
	err := Read(strings.NewReader(text), opts, &c)
	return c.rows, err
}

// One returns the game in src, which must hold just one.
func One(src io.Reader, opts Options) ([]int64, error) {
	c := collector{single: true}
	if err := Read(src, opts, &c); err != nil {
		return nil, err
	}
	return c.rows[0], nil
}

// A collector is the sink that keeps every game.
type collector struct {
	nums   []int64
	rows   [][]int64
	single bool
}

func (c *collector) Append(nums []int64) error {
	c.nums = append(c.nums, nums...)
	return nil
}

func (c *collector) Finish(front []int64) error {
	if c.single && len(c.rows) > 0 {
		return errors.New("there is more than one game here; give one row")
	}
	c.rows, c.nums = append(c.rows, append(append([]int64{}, front...), c.nums...)), c.nums[:0]
	return nil
}

// quote shows a piece of the user's text: short, and harmless to a terminal.
func quote(text string) string {
	if len(text) > 40 {
		text = strings.ToValidUTF8(text[:37], "") + "..."
	}
	return strconv.Quote(text)
}
