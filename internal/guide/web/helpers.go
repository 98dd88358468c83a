package web

import (
	"fmt"
	"html/template"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/winner/winner"
	"github.com/winner/winner/internal/guide/lesson"
	"github.com/winner/winner/internal/guide/web/api"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/solutions"
)

// helpers are the functions that the templates call.
var helpers = template.FuncMap{
	"typeset":   typeset,
	"coins":     coins,
	"numbers":   lesson.Numbers,
	"example":   newExample,
	"row":       func(nums ...int64) example { return newExample(nums) },
	"listing":   func(caption, code string) listing { return listing{caption, code} },
	"languages": solutions.Languages,
	"starter":   solutions.Starter,
	"exercise":  sync.OnceValue(lesson.OnPaper),
	"demos":     sync.OnceValue(lesson.Demos),
	"plot":      sync.OnceValue(newPlot),
	"ladder":    lesson.Ladder,
	"methods":   func() []lesson.Method { return lesson.Methods },
	"method": func(id string) lesson.Method {
		return lesson.Methods[slices.IndexFunc(lesson.Methods, func(m lesson.Method) bool { return m.ID == id })]
	},
}

var (
	minus      = regexp.MustCompile(`(^|[^a-z])-([\d ])`)
	longFigure = regexp.MustCompile(`\d+(,\d{3}){4,}`)
)

// typeset writes a value with real minus signs, and lets a long figure wrap
// between its groups of digits. static/dom.js does the same.
func typeset(value any) template.HTML {
	text := template.HTMLEscapeString(minus.ReplaceAllString(fmt.Sprint(value), "$1−$2"))
	return template.HTML(longFigure.ReplaceAllStringFunc(text, strings.NewReplacer(",", ",<wbr>").Replace))
}

// A coin is a number of the row, with who takes it and at which move, if anyone does.
type coin struct {
	Value  lesson.Number
	Player string
	Turn   int
}

func coins(nums []lesson.Number, line []lesson.Move) []coin {
	row := make([]coin, len(nums))
	for i, v := range nums {
		row[i].Value = v
	}
	for turn, m := range line {
		row[m.Index].Player, row[m.Index].Turn = m.Player, turn+1
	}
	return row
}

// An example is a row that the page offers, with its outcome.
type example struct {
	Href template.URL
	Text string
	winner.Outcome
}

func newExample(nums []int64) example {
	return example{template.URL("?row=" + api.Link(nums)), "[" + problem.Join(nums, ", ") + "]", problem.Solve(nums)}
}

// A listing is a piece of code with its caption.
type listing struct{ Caption, Code string }
