package trace

import "github.com/winner/winner/internal/check/finding"

// inputsAmong returns, for each of the steps that are shown, the earlier ones that it was worked out from.
// The steps are some of the nodes, in their order. A node that only repeats a step counts as that one.
func inputsAmong(steps []finding.Shown, nodes []*node) [][]int {
	inputs, next := make([][]int, len(steps)), 0
	indexOf, latest := map[*node]int{}, map[[2]string]int{}
	for _, n := range nodes {
		if !n.value.isKnown() {
			continue
		}
		key := [2]string{n.label(), n.value.text}
		if next < len(steps) && key == [2]string{steps[next].Label, steps[next].Got} {
			for _, input := range n.inputs {
				if k, isShown := indexOf[input]; isShown {
					inputs[next] = append(inputs[next], k)
				}
			}
			latest[key], next = next, next+1
		}
		if k, isShown := latest[key]; isShown {
			indexOf[n] = k
		}
	}
	return inputs
}
