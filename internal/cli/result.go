package cli

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/winner/winner"
	"github.com/winner/winner/internal/guide/lesson"
	"github.com/winner/winner/internal/solve"
)

// A resultWriter prints solved games. There may be millions, so it appends
// instead of formatting.
type resultWriter struct {
	*bufio.Writer
	flags   solveFlags
	heading string // for people, before the next result
	results int64  // so far
}

func (w *resultWriter) write(r solve.Result) error {
	text := w.AvailableBuffer()
	switch {
	case w.flags.json:
		text = append(appendJSONFields(append(text, '{'), r, w.flags.moves), '}')
	case w.flags.print == "wins":
		text = strconv.AppendBool(text, r.FirstWins())
	case w.flags.print == "first":
		text = strconv.AppendInt(text, r.First, 10)
	case w.flags.print == "margin":
		text = strconv.AppendInt(text, r.Margin(), 10)
	default:
		text = w.appendSentences(text, r)
	}
	w.results++
	_, err := w.Write(append(text, '\n'))
	if w.flags.moves && !w.flags.json && r.Length > 0 {
		fmt.Fprintln(w)
		printMoves(w, r.Nums, r.Moves)
	}
	return err
}

func (w *resultWriter) appendSentences(text []byte, r solve.Result) []byte {
	if w.results > 0 {
		text = append(text, '\n')
	}
	if w.heading != "" {
		text = append(append(text, w.heading...), ":\n"...)
	}
	w.heading = ""
	text = lesson.AppendVerdict(text, r.Outcome)
	if r.Length == 0 {
		return append(text, "\nThe row is empty, so there is no move."...)
	}
	text = strconv.AppendInt(append(text, "\nBest opening: take "...), r.Takes, 10)
	return append(append(append(text, " from the "...), r.Opening.String()...), '.')
}

func appendJSONFields(text []byte, r solve.Result, withMoves bool) []byte {
	text = strconv.AppendInt(append(text, `"length":`...), r.Length, 10)
	text = strconv.AppendBool(append(text, `,"first_wins":`...), r.FirstWins())
	text = strconv.AppendInt(append(text, `,"first":`...), r.First, 10)
	text = strconv.AppendInt(append(text, `,"second":`...), r.Second, 10)
	text = strconv.AppendInt(append(text, `,"margin":`...), r.Margin(), 10)
	if withMoves {
		text = slices.Grow(text, len(r.Moves)+16) // at once, with room to end the line
		text = append(lesson.AppendLetters(append(text, `,"moves":"`...), r.Moves), '"')
	}
	return text
}

// printMoves shows who takes what, and the scores as they grow. It makes no
// garbage, which on a long row would double the memory in use.
func printMoves(w io.Writer, nums []int64, ends []winner.End) {
	var least, most int64
	for _, m := range lesson.Line(nums, ends) {
		least, most = min(least, m.Takes, m.First, m.Second), max(most, m.Takes, m.First, m.Second)
	}
	turnWidth := max(len("move"), len(fmt.Sprint(len(ends))))
	width := max(len("second"), len(fmt.Sprint(least)), len(fmt.Sprint(most)))
	fmt.Fprintf(w, "  %*s  player  end    %*s  %*s  %*s\n",
		turnWidth, "move", width, "takes", width, "first", width, "second")
	var line []byte
	for turn, m := range lesson.Line(nums, ends) {
		line = appendNumberCell(line[:0], int64(turn+1), turnWidth)
		line = appendWordCell(appendWordCell(line, m.Player, len("player")), m.End, len("right"))
		for _, v := range [...]int64{m.Takes, m.First, m.Second} {
			line = appendNumberCell(line, v, width)
		}
		line = append(line, '\n')
		if _, err := w.Write(line); err != nil {
			return // the caller's writer keeps the error
		}
	}
}

// blanks are enough to pad any cell.
const blanks = "                      "

// appendNumberCell appends two blanks, then v at the right of a cell.
func appendNumberCell(line []byte, v int64, width int) []byte {
	digits := strconv.AppendInt(make([]byte, 0, 20), v, 10)
	return append(append(line, blanks[:2+width-len(digits)]...), digits...)
}

// appendWordCell appends two blanks, then word at the left of a cell.
func appendWordCell(line []byte, word string, width int) []byte {
	return append(append(append(line, "  "...), word...), blanks[:width-len(word)]...)
}
