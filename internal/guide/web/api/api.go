// Package api answers what the guide's scripts ask: a lesson, or the state of a
// game. It knows nothing of HTTP, so the server and the static site's
// WebAssembly run the same code, and the latter stays small.
package api

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/winner/winner/internal/guide/lesson"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/solve/input"
)

// A Request is a row as it was typed and, for a game, the person's moves so far.
type Request struct {
	Row    string
	Second bool
	Moves  string // L and R
}

// A Refusal is the answer to a request with a bad row or bad moves. It is an
// ordinary answer, since the page shows it beside the field.
type Refusal struct {
	Message string `json:"error"`
	Typo    *Typo  `json:"page,omitempty"` // for the guide's own scripts, as a lesson's Page is
}

// Routes has the function that answers each path.
var Routes = map[string]Route{
	"api/lesson": func(req Request) any { return either(LessonFor(req.Row)) },
	"api/game":   func(req Request) any { return either(GameFor(req)) },
}

// A Route returns its view of a request, or a Refusal.
type Route func(Request) any

// Answer takes a request and returns its answer, both as JSON. It fails only if
// body is no request.
func (route Route) Answer(body []byte) ([]byte, error) {
	var req Request
	if err := json.Unmarshal(body, &req); err != nil {
		return nil, err
	}
	return json.Marshal(route(req))
}

func either[View any](view *View, refusal *Refusal) any {
	if refusal != nil {
		return refusal
	}
	return view
}

// Link writes a row as it stands in a page's address.
func Link(nums []int64) string { return cmp.Or(problem.Join(nums, ","), "[]") }

// parse returns the row in text, and a sentence on what was passed over, if anything was.
func parse(text string) (nums []int64, skipped string, err error) {
	nums, err = input.One(strings.NewReader(text), input.Options{
		MaxLen: lesson.MaxLen, Limited: "this page", TextBox: true,
		Skipped: func(note string) { skipped = sentence(note) },
	})
	return nums, skipped, err
}

// read is parse, with its error as a refusal that says where the fault is.
func read(text string) (nums []int64, skipped string, refusal *Refusal) {
	nums, skipped, err := parse(text)
	if err == nil {
		return nums, skipped, nil
	}
	typo, where := locate(text, err)
	// Text of one line needs no line number.
	if fault, ok := errors.AsType[*input.Error](err); ok && !strings.Contains(strings.TrimSpace(text), "\n") {
		err = fault.Err
	}
	return nil, "", &Refusal{strings.TrimSpace(sentence(err.Error()) + " " + where), typo}
}

func refuse(err error) *Refusal { return &Refusal{Message: sentence(err.Error())} }

// sentence gives a message its capital and its full stop.
func sentence(message string) string {
	initial, size := utf8.DecodeRuneInString(message)
	return fmt.Sprintf("%c%s.", unicode.ToUpper(initial), message[size:])
}
