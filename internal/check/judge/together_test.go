package judge

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/cases"
)

func TestASpareRunnerChangesNoReport(t *testing.T) {
	slow := func(reply func(call) Reply) func(call) Reply {
		return func(c call) Reply {
			r := reply(c)
			r.Took = time.Millisecond // so that a function's second stage is dealt out
			return r
		}
	}
	isRare := func(nums []int64) bool { return len(nums) == 17 && nums[0]%97 == 3 }
	for name, reply := range map[string]func(call) Reply{
		"right":  wrongIf(func(call) bool { return false }),
		"odd":    wrongIf(func(c call) bool { return len(c.nums) == 5 }),
		"rare":   wrongIf(func(c call) bool { return isRare(c.nums) }),
		"varies": wrongIf(func(c call) bool { return len(c.nums) == 3 && c.round < 5 }),
		"crash":  func(c call) Reply { return map[bool]Reply{true: crash, false: {Answer: c.right}}[len(c.nums) > 8] },
	} {
		for _, p := range []problem.Problem{problem.LeetCode, problem.CSES} {
			j := judgeOf(p, slow(reply))
			describe := func() string {
				r, err := j.Investigate(t.Context())
				return fmt.Sprint(r.Verdict, r.Cases, r.Passed, r.FailedRows, finding.Text(r.Findings...), err)
			}
			alone := describe()
			if j.Spares = []Runner{j.Runner, j.Runner}; describe() != alone {
				t.Errorf("%s, %s: alone %s, and with spares %s", p.Name, name, alone, describe())
			}
		}
	}
}

func TestALeakIsRetracedThroughTheRowsOfItsOwnProcess(t *testing.T) {
	second := cases.PlanFor(problem.LeetCode, cases.Call).Second()
	poison, victim := second[3].Nums, second[41].Nums
	j := judgeOf(problem.LeetCode, func(c call) Reply {
		r := wrongIf(func(c call) bool {
			isPoison := func(row []int64) bool { return slices.Equal(row, poison) }
			return slices.Equal(c.nums, victim) && slices.ContainsFunc(c.earlier, isPoison)
		})(c)
		r.Took = time.Millisecond
		return r
	})
	j.Spares = []Runner{j.Runner}
	if after := expect(t, j, finding.Wrong, "state_leak").Counterexample.After; len(after) != 1 || !slices.Equal(after[0], poison) {
		t.Errorf("it fails after %v", after)
	}
}
