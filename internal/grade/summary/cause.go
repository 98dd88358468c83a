package summary

// This file sorts failures by what would have to be taught.

import (
	"github.com/winner/winner/internal/check"
	"github.com/winner/winner/internal/check/finding"
)

// A cause is what some students have in common. Two with the same title are one.
type cause struct {
	Title string
	Teach string // the idea that mends it
}

// The causes that the catalogue of mistakes does not have in every problem. Where it has one, the title is its own.
var (
	baseCase = cause{"A missing base case",
		"A sub-row of one number is worth that number to the mover, and an empty one is worth 0."}
	fillOrder = cause{"The table filled in the wrong order",
		"A cell needs the two for the sub-rows that are one shorter. Fill by length, or let i fall while j rises."}
	overflow  = cause{"32-bit overflow", "Use 64-bit integers (long long, long) for the table, the sum and the output."}
	shortLoop = cause{"A loop that leaves a cell out",
		"A cell is read that nothing has worked out. Check each loop's bounds: the last length is n itself."}
	sharedCells = cause{"A cell that is changed from elsewhere",
		"Each sub-row needs a cell of its own, which it has not if the lines of a table are all one list."}
	sharedKey = cause{"A memo whose key leaves something out",
		"The key must hold all that the result depends on: both ends, and the turn or the scores if those count."}
	tieToEither = cause{"A tie given to the wrong player",
		"Only the first player wins a tie, so one true-or-false function cannot treat both players alike."}
	noReturn   = cause{"A result that is not returned", "Every path through a function must return its value."}
	recurrence = cause{"A wrong recurrence",
		"Say first what a value stands for. What the opponent makes of the rest counts against the mover."}
	constant = cause{"An answer given without playing",
		"The first player can lose. A shortcut needs a proof, and Stone Game's holds only for even lengths."}
	lastStep = cause{"Right values, turned into a wrong answer",
		"The play is right, and the slip is in the last step: which value is read, and what it is compared with."}
	wrongStarter = cause{"The turn told wrongly from odd and even",
		"The first player moves when an even count of numbers has been taken, however many are left."}
	oneGame = cause{"One game, played by a rule of thumb",
		"No rule that looks at the ends is always right. Try both, and value each by the whole game that it leaves."}
	illegalGame = cause{"A game that breaks the rules",
		"The players take turns, each from one end, until no number is left."}
	onlySums = cause{"Numbers shared out by a fixed rule",
		"The players take turns, each from one end, and which end is right depends on the whole game that it leaves."}
	wrongScore = cause{"A score that is kept wrongly",
		"Each score starts from 0 in every game, and changes only by what its player takes."}
	outside = cause{"A read outside the table",
		"Check the table's size, and the shortest sub-rows: there i + 1 or j - 1 leaves the row."}
	endless = cause{"A recursion or a loop that never ends",
		"Each step must shorten the sub-row, and a base case must catch every way down."}
	exponential = cause{"Recursion without a memo", "There are only n(n+1)/2 sub-rows, so remember the value of each."}

	slow       = cause{Title: "Too slow"}
	crashes    = cause{Title: "Other crashes"}
	uncompiled = cause{Title: "Code that does not compile"}
	notAnswer  = cause{"A result in the wrong form", "The judge takes only the type, or the exact output, that it asks for."}
	untraced   = cause{Title: "Wrong answers that could not be traced"}
)

// causeOf returns why a solution fails. A mistake that is blamed is known from all its answers, and so says
// more than one step.
func causeOf(r check.Report) cause {
	var traced cause
	if story := r.Story(); story != nil {
		traced = ofStep(story.Fault)
	}
	switch m := r.Blamed(); {
	case m != nil:
		return cause{m.Title, m.Fix}
	case traced.Title != "":
		return traced
	case finding.Has[finding.FaultyMemo]([]finding.Finding{r.Cause}):
		return cause{"A faulty memo", "These are right once the memo is switched off."}
	case finding.Has[finding.NotAnAnswer](r.Findings), finding.Has[finding.BadOutput](r.Findings):
		return notAnswer
	case finding.Has[finding.Exponential](r.Findings):
		return exponential
	case finding.Has[finding.NeverEnds](r.Findings):
		return endless
	}
	return map[finding.Verdict]cause{
		finding.Timeout: slow, finding.Crash: crashes, finding.CompileError: uncompiled, finding.Wrong: untraced,
	}[r.Verdict]
}

// ofStep returns the cause that a first wrong step shows, or none.
func ofStep(fault finding.Finding) cause {
	switch f := fault.(type) {
	case finding.WrongValue:
		return ofValue(f)
	case finding.WrongResult:
		return lastStep
	case finding.StopsShort:
		return shortLoop
	case finding.WrongStarter:
		return wrongStarter
	case finding.Shortcut:
		return constant
	case finding.Sums:
		return onlySums
	case finding.BadMove:
		if f.Fault == finding.Loses {
			return oneGame
		} else if f.Fault == finding.Miscounted {
			return wrongScore
		}
		return illegalGame
	case finding.CrashedIn:
		if f.Calls != nil {
			return endless
		} else if f.Read != "" {
			return outside
		}
	}
	return cause{}
}

func ofValue(f finding.WrongValue) cause {
	switch {
	case f.How == finding.RanOffItsEnd:
		return noReturn
	case f.How == finding.SharesAKey:
		return sharedKey
	case f.How == finding.Wrapped:
		return overflow
	case f.How == finding.Overwritten:
		return sharedCells
	case f.How == finding.FilledLater:
		return fillOrder
	case f.IsTruth && f.Lead == 0:
		return tieToEither
	case len(f.Nums) <= 1 && f.How == finding.NotFilled:
		return baseCase
	case len(f.Nums) <= 1:
		return cause{"A wrong base case", baseCase.Teach}
	case f.How == finding.NotFilled:
		return shortLoop
	case f.How == finding.Found:
		return cause{}
	}
	return recurrence
}
