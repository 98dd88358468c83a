package api

import (
	"errors"

	"github.com/winner/winner"
	"github.com/winner/winner/internal/guide/lesson"
	"github.com/winner/winner/internal/numeral"
)

// A Lesson is the answer of api/lesson. Its keys are permanent, except for those within Page.
type Lesson struct {
	*lesson.Lesson
	Link string `json:"link"`
	Page Page   `json:"page"`
}

// A Page is the rest of what the guide's own scripts draw for a row.
type Page struct {
	Skipped string            `json:"skipped"` // a sentence on a title that was passed over, or ""
	Guesses lesson.Guesses    `json:"guesses"`
	Game    *Game             `json:"game"` // before the first move, so that the board is never another row's
	Tree    lesson.Tree       `json:"tree"`
	Work    map[string]string `json:"work"`   // from a method to its steps, in words
	Digits  int               `json:"digits"` // of the table's longest figure, with its sign
	Wide    bool              `json:"wide"`   // the table is wider than a sheet of paper
}

// printedWidth is how many characters of the table fit across a sheet of paper.
const printedWidth = 80

// LessonFor returns the lesson on the row in text.
func LessonFor(text string) (*Lesson, *Refusal) {
	nums, skipped, refusal := read(text)
	if refusal != nil {
		return nil, refusal
	}
	l, err := lesson.New(nums)
	if err != nil {
		return nil, refuse(err)
	}
	page := Page{Skipped: skipped, Guesses: l.Guesses(), Tree: l.Tree(), Digits: l.CellWidth()}
	page.Work = map[string]string{}
	for _, work := range l.Work {
		page.Work[work.Method] = numeral.Grouped(work.Steps) + " " + work.Of
	}
	page.Wide = len(nums)*(max(page.Digits, len("j = 9"))+2) > printedWidth
	page.Game, refusal = replay(nums, false, "")
	return &Lesson{l, Link(nums), page}, refusal
}

// A Game is the answer of api/game. Its keys are permanent.
type Game struct {
	Nums   []lesson.Number `json:"nums"`
	You    string          `json:"you"`
	Moves  []lesson.Move   `json:"moves"`
	Lo     int             `json:"lo"`
	Hi     int             `json:"hi"`
	Over   bool            `json:"over"`
	Result string          `json:"result"`
	Hint   string          `json:"hint"`
	Review []string        `json:"review"`
}

// GameFor replays a game from the start, so the server need remember nothing.
func GameFor(req Request) (*Game, *Refusal) {
	nums, _, refusal := read(req.Row)
	if refusal != nil {
		return nil, refusal
	}
	return replay(nums, req.Second, req.Moves)
}

func replay(nums []int64, second bool, moves string) (*Game, *Refusal) {
	g, err := lesson.NewGame(nums, second)
	if err != nil {
		return nil, refuse(err)
	}
	for _, letter := range moves {
		end, known := map[rune]winner.End{'L': winner.Left, 'R': winner.Right}[letter]
		if !known || g.Over() {
			return nil, refuse(errors.New("those moves do not fit this row"))
		}
		g.Take(end)
	}
	view := &Game{
		Nums: g.Nums(), You: g.You, Moves: g.Moves(), Lo: g.Lo, Hi: g.Hi, Over: g.Over(),
		Result: g.Result(), Review: []string{},
	}
	if g.Over() {
		view.Review = g.Review()
	} else {
		view.Hint = g.Hint()
	}
	return view, nil
}
