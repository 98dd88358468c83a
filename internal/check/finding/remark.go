package finding

// This file has the warnings, which change no verdict, and the notes on a pass.

import (
	"cmp"
	"fmt"
	"time"

	"github.com/winner/winner/internal/numeral"
	"github.com/winner/winner/internal/problem"
)

// A Timing is how long a solution takes on rows of one length.
type Timing struct {
	Length int
	Took   time.Duration
}

// Exponential is time that was measured to grow so.
type Exponential struct {
	Timings  []Timing
	PassesAt int // the problem's longest row, if that is short enough for it
}

func (f Exponential) Words() Words {
	var times []string
	for _, t := range f.Timings {
		times = append(times, fmt.Sprintf("%v for %d", roughly(t.Took), t.Length))
	}
	times[0] += " numbers"
	reach := ""
	if f.PassesAt > 0 {
		reach = fmt.Sprintf(" That passes at %d numbers, but not much beyond.", f.PassesAt)
	}
	return prose("Its time grows exponentially: %s.%s Compute each sub-row only once, with a memo or a table.",
		list(times, "and"), reach)
}

// PilesUp is memory, in bytes, that outlives each call.
type PilesUp struct{ Memory int64 }

func (f PilesUp) Words() Words {
	return prose("Memory piles up across calls, to %d MiB. A cache on a method or in a global, "+
		"or memory that is never freed, outlives each row.", f.Memory>>20)
}

// UsesMemory is much memory, in bytes, that one call needs.
type UsesMemory struct{ Memory int64 }

func (f UsesMemory) Words() Words { return prose("It uses up to %d MiB of memory.", f.Memory>>20) }

// OverJudgesTime is a long row that takes more than the judge allows.
type OverJudgesTime struct {
	Judge string
	Limit time.Duration
	Timing
}

func (f OverJudgesTime) Words() Words {
	return prose("On %s it took %v of processor time here, which exceeds %s's time limit of %v.",
		Count(f.Length, "number"), roughly(f.Took), f.Judge, f.Limit)
}

// OverJudgesMemory is a long row that takes more bytes than the judge allows.
type OverJudgesMemory struct {
	Judge       string
	Limit, Used int64
	Length      int
}

func (f OverJudgesMemory) Words() Words {
	return prose("On %s it used %d MB of memory, which exceeds %s's memory limit of %d MB.",
		Count(f.Length, "number"), f.Used>>20, f.Judge, f.Limit>>20)
}

// NoSanitizer is a C or C++ toolchain whose sanitizers do not work.
type NoSanitizer struct{}

func (NoSanitizer) Words() Words {
	return prose("The address sanitizer does not work here, so memory errors may go unseen.")
}

// RanUnsanitized tells that some rows were too much for the build with sanitizers.
type RanUnsanitized struct{}

func (RanUnsanitized) Words() Words {
	return prose("The longest rows were too much for the sanitizer, and were run without it.")
}

// RanByPyPy tells that some rows were too much for CPython.
type RanByPyPy struct{}

func (RanByPyPy) Words() Words {
	return prose("CPython was over the judge's time limit on the long rows, so pypy3 ran them. Submit it as PyPy.")
}

// RanAsPython2 tells that the file was not taken as Python 3.
type RanAsPython2 struct{ Emulated bool }

func (f RanAsPython2) Words() Words {
	if f.Emulated {
		return prose("This looks like Python 2. It was run by Python 3, with Python 2's print, xrange, map and " +
			"division, where / rounds down.")
	}
	return prose("This looks like Python 2, and was run by python2. Submit it as Python 2.")
}

// PythonsDiffer is a failure in the Python that did not give the verdict.
type PythonsDiffer struct {
	InPython2 bool
	Verdict   Verdict
	Nums      []int64
}

func (f PythonsDiffer) Words() Words {
	version := map[bool]int{true: 2, false: 3}[f.InPython2]
	return prose("Its header is LeetCode's for Python 2, and the two Pythons differ: in Python %d it %s on %s.",
		version, Headlines[f.Verdict], Row(f.Nums))
}

// PrintsDropped tells that a solution printed too much to be let go on printing.
type PrintsDropped struct{}

func (PrintsDropped) Words() Words {
	return prose("It prints a great deal, so all but its first prints were dropped. " +
		"Remove them before you submit: a judge counts their time, and limits output.")
}

// NumberForTruth is a function that returns numbers where true or false is wanted.
type NumberForTruth struct{}

func (NumberForTruth) Words() Words {
	return prose("It returns numbers, and any but 0 counts as true, a negative one too. Return a comparison.")
}

// Leftovers is an error in code outside the function, which loading got past.
type Leftovers struct{ Error string }

func (f Leftovers) Words() Words {
	return prose("Code outside the function stopped with %.60s as the file loaded. "+
		"What was defined by then was checked.",
		f.Error)
}

// FewerRows tells that the time for the second stage ran out.
type FewerRows struct {
	Ran, Planned int
	Budget       time.Duration
}

func (f FewerRows) Words() Words {
	return prose("In %v of processor time it got through %s of the %s that look for rare faults.",
		f.Budget, numeral.Grouped(f.Ran), Count(f.Planned, "further row"))
}

// AlwaysWon explains a pass on a problem whose every answer is true, and tells what the solution
// does beyond the problem's limits, on rows that can be lost and cannot be tied.
type AlwaysWon struct {
	File     string
	Function string // "" for a program
	Tried    int
	Nums     []int64 // the first such row on which it is not right, or nil
	Got      string  // its answer there, or "" for none
}

func (f AlwaysWon) Words() Words {
	const why = "Here \"return true\" is right. With an even length the first player can take all the odd places " +
		"or all the even ones, and with an odd sum one of those two is the larger."
	if f.Nums == nil {
		return prose("%s It is also right on %s of odd length, which can be lost.", why, Count(f.Tried, "row"))
	}
	flags := "--problem leetcode --row " + problem.Join(f.Nums, ",")
	if f.Function != "" {
		flags += " --function " + f.Function
	}
	outcome := map[bool]string{true: "wins", false: "loses"}[problem.Solve(f.Nums).FirstWins()]
	return prose("%s On %s, whose odd length Stone Game rules out, the first player %s, and it gives %s. "+
		"That is no fault here, since right code may rely on the even length. "+
		"If it was meant to find the best play on any row, look at that one:",
		why, Row(f.Nums), outcome, cmp.Or(f.Got, "no answer")).then(checkCommand(f.File, flags))
}
