// Package checking checks the code that a reader writes in the page. It runs none of it. It is a
// [check.Machine] (machine.go) that sends jobs to the page's sandbox, and reads what the drivers say there
// (function.go, batch.go). The page gets the report in stages (view.go), with a picture of what the
// solution did (picture.go).
//
// It knows nothing of HTTP, so the server and the static site's WebAssembly run the same code. A check is an
// exchange of messages in JSON:
//
//	page                       Run
//	{request}            →
//	                     ←     {job}              for static/sandbox/frame.js
//	{id, output}         →                        any number of these
//	                     ←     {progress}
//	                     ←     {stop}             if no more output is needed
//	{id, output, end}    →                        and so on for the next job
//	                     ←     {view}             the last has isFinal
//
// The page is not trusted, since anyone may speak to a server.
package checking

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/winner/winner/internal/check"
	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/solve/input"
)

// Limits bound one check.
type Limits struct {
	check.Limits
	Code     int           // bytes of the solution
	Received int           // bytes of all that the page sends
	Time     time.Duration // on the wall, for the verdict
	Search   time.Duration // and for the fix
}

// DefaultLimits are the command's, but a browser has less memory, and one processor for the second stage
// where the command has two.
func DefaultLimits() Limits {
	limits := Limits{check.DefaultLimits, 64 << 10, 128 << 20, 5 * time.Minute, 3 * time.Minute}
	limits.Row.Memory, limits.Second = 1<<30, limits.Second/2
	return limits
}

// Languages are those that the page can run.
var Languages = []*syntax.Language{syntax.Python, syntax.JavaScript}

// A request is the page's first message.
type request struct {
	Language string  // as [syntax.Language.Folder]
	Code     string  // as it stands in the editor
	Row      *string // the reader's own, as it was typed; nil for a whole check
	Grain    float64 // the least time that the browser's clock can tell, in milliseconds
}

// A message is one to the page. It has one of its fields.
type message struct {
	Job      *job   `json:"job,omitempty"`
	Stop     bool   `json:"stop,omitempty"`
	Progress string `json:"progress,omitempty"`
	View     *View  `json:"view,omitempty"`
	Refusal  string `json:"refusal,omitempty"` // why there is no check
}

// Refusal returns the message that turns a page away.
func Refusal(why string) []byte { return encode(message{Refusal: why}) }

func encode(m message) []byte {
	text, _ := json.Marshal(m) // it has only plain data
	return text
}

// A session is one check.
type session struct {
	Limits
	incoming <-chan []byte
	send     func([]byte)
	grain    time.Duration
	language *syntax.Language

	jobs     int    // so far
	received int    // bytes
	isDeep   bool   // a job in Python has used up the stack
	losses   int    // of the sandbox, on a job's first row
	doing    string // not yet told to the page
}

// Run does one check for a page, whose messages come on a channel. It ends early if that is closed.
func Run(ctx context.Context, limits Limits, incoming <-chan []byte, send func([]byte)) {
	s := &session{Limits: limits, incoming: incoming, send: send}
	late := finding.Refuse(finding.Unavailable, outOfTime(limits.Time))
	timed, cancel := context.WithTimeoutCause(ctx, limits.Time, late)
	defer cancel()
	var req request
	if s.receive(timed, &req) != nil {
		return
	}
	checker, text, err := s.checkerFor(req)
	if err != nil {
		send(Refusal(err.Error()))
		return
	}
	report := checker.Check(timed, "solution"+s.language.Extensions[0], text)
	inBrowsersTerms(&report, s.language, text)
	if report.Counterexample != nil && checker.Rows == nil {
		send(encode(message{View: viewOf(report, false)}))
		timed, cancel := context.WithTimeout(ctx, limits.Search)
		defer cancel()
		checker.Repair(timed, &report)
	}
	send(encode(message{View: viewOf(report, true)}))
}

// checkerFor returns what checks a request, and its text. The error is a sentence for the reader.
func (s *session) checkerFor(req request) (c check.Checker, text string, err error) {
	for _, language := range Languages {
		if language.Folder == req.Language {
			s.language = language
		}
	}
	switch {
	case s.language == nil:
		return c, "", sentence("The page checks only Python and JavaScript. For other languages, use winner check.")
	case len(req.Code) > s.Code:
		return c, "", sentence(fmt.Sprintf("That is too much code: the page takes %d KiB. "+
			"For more, use winner check.", s.Code>>10))
	}
	s.grain = time.Duration(min(max(req.Grain, 0), 1000) * float64(time.Millisecond))
	c = check.Checker{Limits: s.Limits.Limits, IsTracing: true, Machine: s, Progress: func(doing string) { s.doing = doing }}
	if req.Row != nil {
		options := input.Options{MaxLen: 1000, Limited: "this page", TextBox: true} // no function gets more
		nums, err := input.One(strings.NewReader(*req.Row), options)
		if fault, ok := errors.AsType[*input.Error](err); ok {
			err = fault.Err // the field has one line
		}
		if err != nil {
			return c, "", sentence(fmt.Sprintf("That is not a row: %v.", err))
		}
		c.Rows = [][]int64{nums}
	}
	text, err = source.Decode(strings.NewReader(req.Code))
	return c, text, err
}

// A sentence is an error that is written for the reader.
type sentence string

func (s sentence) Error() string { return string(s) }

var errGone = errors.New("the page has gone")

// receive reads the page's next message.
func (s *session) receive(ctx context.Context, into any) error {
	if s.received > s.Received {
		return finding.Refuse(finding.Unavailable, tooMuchSaid(s.Received))
	}
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case text, ok := <-s.incoming:
		if s.received += len(text); !ok {
			return errGone
		}
		return json.Unmarshal(text, into)
	}
}
