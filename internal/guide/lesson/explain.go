package lesson

import (
	"fmt"
	"slices"
)

// Explain gives the answer, works through a method ("table", "memo", "rolling"
// or "linear"), and ends with the game, the notes and the work on this row.
func (l *Lesson) Explain(method string) []Part {
	if len(l.Nums) == 0 {
		return []Part{Intro(l.Verdict), Intro(l.Reading)}
	}
	e := explanation{Lesson: l}
	e.add(Intro(l.Verdict), Row{"The row: a = ", Digits(l.Nums)})
	switch method {
	case "linear":
		e.byFusion()
	case "memo":
		e.byCells(e.byMemo)
	case "rolling":
		e.byCells(e.byRolling)
	default:
		e.byCells(e.byTable)
	}
	e.add(Heading("The game, move by move"), MoveTable{})
	for _, note := range l.Notes {
		e.add(Heading(note.Title), Paragraph(note.Text))
	}
	e.add(Heading("The work on this row"), WorkTable{})
	return e.parts
}

// Digits writes each number in decimal.
func Digits(nums []Number) []string {
	texts := make([]string, len(nums))
	for i, v := range nums {
		texts[i] = fmt.Sprint(v)
	}
	return texts
}

// An explanation collects the parts that Explain returns.
type explanation struct {
	*Lesson
	parts    []Part
	sections int // numbered so far
}

func (e *explanation) add(parts ...Part) { e.parts = append(e.parts, parts...) }

func (e *explanation) say(format string, args ...any) { e.add(Paragraph(fmt.Sprintf(format, args...))) }

func (e *explanation) section(title string) {
	e.sections++
	e.add(Heading(fmt.Sprintf("%d. %s", e.sections, title)))
}

// byCells puts the opening and the ending that the three quadratic methods
// share around the sections of one of them.
func (e *explanation) byCells(method func()) {
	e.section("What dp[i][j] means")
	e.say("Suppose only a[i..j] is left. dp[i][j] is how far the player about to move finishes ahead on those " +
		"numbers, if both play perfectly. One difference is enough; two scores are not needed.")
	if len(e.Nums) >= 2 {
		e.say("For instance, on %d %d the mover takes the larger and the opponent the other, so dp[0][1] = %d.",
			e.Nums[0], e.Nums[1], e.Margin(0, 1))
	}
	method()
	e.section("Read the answer")
	e.add(Paragraph(e.Reading))
}

// recurrence states the formula, and works it out for every cell of a short row
// or for a few of a long one.
func (e *explanation) recurrence() {
	e.section("The recurrence")
	e.say("A move gains a number and hands the rest to the opponent, whose lead there counts against you. " +
		"Take the better end:")
	e.add(Break{}, Formula("dp[i][j] = max(a[i] - dp[i+1][j], a[j] - dp[i][j-1])"))
	cells := slices.DeleteFunc(slices.Clone(e.Cells), func(c Cell) bool { return c.I == c.J })
	if len(cells) > 10 {
		e.add(Break{})
		e.say("Here are the first three of the %d cells that need it, and the last:", len(cells))
		cells = append(cells[:3], cells[len(cells)-1])
	}
	for _, c := range cells {
		e.add(Break{}, e.derive(c))
	}
}

func (e *explanation) derive(c Cell) Derivation {
	i, j := c.I, c.J
	withNames := []string{
		fmt.Sprintf("= max(%d - dp[%d][%d],", e.Nums[i], i+1, j),
		fmt.Sprintf("%d - dp[%d][%d])", e.Nums[j], i, j-1),
	}
	withValues := []string{
		fmt.Sprintf("= max(%d - %s,", e.Nums[i], e.Margin(i+1, j).Term()),
		fmt.Sprintf("%d - %s)", e.Nums[j], e.Margin(i, j-1).Term()),
		fmt.Sprintf("= max(%d, %d)", c.Left, c.Right),
		fmt.Sprintf("= %d", c.Value),
	}
	return Derivation{fmt.Sprintf("dp[%d][%d]", i, j), [][]string{withNames, withValues}}
}

func (e *explanation) byTable() {
	e.section("The diagonal, and the order of filling")
	e.say("With one number left the mover takes it, so dp[i][i] = a[i]: the diagonal is the row itself. " +
		"Every other cell needs the one below it and the one to its left. " +
		"So i falls from the last index to 0, and in each line j rises.")
	e.recurrence()
	e.add(Break{})
	e.say("The whole table. Perfect play visits the cells in brackets, from the top right: " +
		"a step down takes the left end, and a step left takes the right end.")
	e.add(Grid{})
}

func (e *explanation) byRolling() {
	e.recurrence()
	e.section("Keep one line")
	e.say("Line i of the table reads only line i+1 and itself, so one array will do. "+
		"For i from %d down to 0, set line[i] = a[i], then let j rise:", len(e.Nums)-1)
	e.add(Break{}, Formula("line[j] = max(a[i] - line[j], a[j] - line[j-1])"), Break{})
	e.say("line[j] still holds dp[i+1][j], and line[j-1] already holds dp[i][j-1]. " +
		"Here is the array after each pass, which overwrites the one before:")
	e.add(Grid{AsPasses: true})
}

func (e *explanation) byMemo() {
	e.recurrence()
	e.section("Recurse, and remember")
	e.say("Call the recurrence on the whole row, down to dp[i][i] = a[i]. Taking left and then right leaves the " +
		"same numbers as right and then left, so keep each result in a memo and look there first. " +
		"Single numbers need no memo.")
	e.add(Break{})
	const head, tail = 45, 30 // of a long list of calls, only so many are shown from its start and its end
	calls, repeats := e.Calls(), 0
	for k, call := range calls {
		text := fmt.Sprintf("dp[%d][%d] = %d", call.I, call.J, e.Margin(call.I, call.J))
		if call.Saved != nil {
			repeats++
			text += fmt.Sprintf("  <- from the memo, saving %d calls", call.Saved)
		}
		switch {
		case k < head || k >= len(calls)-tail:
			e.add(CallLine{call.Depth, text})
		case k == head:
			e.add(CallLine{0, fmt.Sprintf("... %s ...", Count(len(calls)-head-tail, "more call"))})
		}
	}
	e.add(Break{})
	e.say("The memo answered %d of %s.", repeats, Count(len(calls), "call"))
}

func (e *explanation) byFusion() {
	e.section("Fuse the peaks")
	e.say("A peak is a number m with neighbours x <= m >= y. Whoever takes x uncovers m for the opponent, and " +
		"then gets y. So the three act as one number, x - m + y, and the margin stays the same.")
	fusions := slices.IndexFunc(e.Fusion, func(s Step) bool { return s.Kind != "fuse" })
	if fusions == 0 {
		e.say("This row has no peak.")
	}
	for _, step := range e.Fusion[:fusions] {
		e.add(Break{}, aroundPeak(step), Paragraph(step.Says))
	}
	e.section("Finish greedily")
	e.add(Row{Items: values(e.Fusion[fusions].Blocks)})
	for _, step := range e.Fusion[fusions:] {
		e.add(Paragraph(step.Says))
	}
}

func values(blocks []Block) (texts []string) {
	for _, b := range blocks {
		texts = append(texts, fmt.Sprint(b.Value))
	}
	return texts
}

// aroundPeak returns the row of a fusion with its peak in brackets. A long row
// is cut down to the numbers near the peak.
func aroundPeak(step Step) Row {
	const longest, before = 8, 3
	items := values(step.Blocks)
	items[step.From], items[step.To-1] = "["+items[step.From], items[step.To-1]+"]"
	if len(items) > longest && step.From > before {
		items = append([]string{"..."}, items[step.From-before:]...)
	}
	if len(items) > longest {
		items = append(items[:longest-1], "...")
	}
	return Row{Items: items}
}
