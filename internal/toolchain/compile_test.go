package toolchain

import (
	"fmt"
	"slices"
	"testing"

	"github.com/winner/winner/internal/check/finding"
)

func TestAVariantThatDoesNotBuildCostsLittleMoreThanItself(t *testing.T) {
	for said, want := range map[string]string{
		"winner_variant_5.java:3: error: ';' expected":                     "[0 1 2 3 4 6 7]",
		"ld: a.o: in function `lead_v5':\na.c: undefined reference to MIN": "[0 1 2 3 4 6 7]",
		"relocation truncated to fit":                                      "[0 1 2 3]",
	} {
		built, err := CompileVariants([]int{0, 1, 2, 3, 4, 5, 6, 7}, func(variants []int) (string, error) {
			if slices.Contains(variants, 5) {
				return said, finding.Refuse(finding.CompileError)
			}
			return "", nil
		})
		if err != nil || fmt.Sprint(built) != want {
			t.Errorf("after %q: built %v, %v", said, built, err)
		}
	}
}
