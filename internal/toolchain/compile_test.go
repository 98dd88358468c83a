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
		b := &Batch{Variants: make([]*Executable, 8)}
		err := b.Compile(b.Numbers(), func(variants []int) (*Executable, string, error) {
			if slices.Contains(variants, 5) {
				return nil, said, finding.Refuse(finding.CompileError)
			}
			return &Executable{}, "", nil
		})
		built := slices.DeleteFunc(b.Numbers(), func(i int) bool { return b.Variants[i] == nil })
		if err != nil || fmt.Sprint(built) != want {
			t.Errorf("after %q: built %v, %v", said, built, err)
		}
	}
}
