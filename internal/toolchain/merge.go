package toolchain

// This file puts many variants of a solution into one source text, for languages whose
// files cannot simply be compiled side by side.
//
// The original comes first, whole. Each variant adds a renamed copy of the declarations
// that it changes, and of those that use them. The rest is shared: a program's table of
// 200 MB is there once, and not 400 times. Each variant runs in a process of its own, so
// sharing is safe. Nothing here needs to be exact, since a variant that is copied badly
// fails to compile or to pass, and a repair is checked again by itself.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/source"
)

// A Declaration is a top-level part of a source text.
type Declaration struct {
	Tokens  source.Tokens
	Names   []string // that it declares, or adds to
	IsArray bool     // it is a variable that may be huge
}

// A Merger copies the declarations in which variants differ from their original.
type Merger struct {
	split    func(text string) []Declaration
	text     string
	original []Declaration
	needed   []bool // by the entry
	entry    string
}

// NewMerger returns a Merger for a text whose function entry is what gets called.
func NewMerger(text, entry string, split func(text string) []Declaration) *Merger {
	m := &Merger{split: split, text: text, original: split(text), entry: entry}
	m.needed = make([]bool, len(m.original))
	for names := []string{entry}; len(names) > 0; names = names[1:] {
		for i, d := range m.original {
			if !m.needed[i] && slices.Contains(d.Names, names[0]) {
				m.needed[i] = true
				for _, t := range d.Tokens {
					names = append(names, t.Text)
				}
			}
		}
	}
	return m
}

// A Copy is the code that one variant adds.
type Copy struct {
	Code     string
	Entry    string // its name for the entry
	HasArray bool
}

// Copy returns the code for variant number i. It is not ok if the variant changes nothing
// that is needed.
func (m *Merger) Copy(i int, text string) (c Copy, ok bool) {
	declarations := m.split(text)
	if len(declarations) != len(m.original) {
		return c, false
	}
	copied, renamed := make([]bool, len(declarations)), []string(nil)
	for again := true; again; {
		again = false
		for k, d := range declarations {
			if !copied[k] && m.needed[k] && (d.in(text) != m.original[k].in(m.text) || d.Tokens.Has(renamed...)) {
				copied[k], renamed, again = true, append(renamed, d.Names...), true
			}
		}
	}
	suffix := fmt.Sprint("_v", i)
	var code strings.Builder
	for k, d := range declarations {
		if !copied[k] {
			continue
		}
		for n, t := range d.Tokens {
			if n > 0 {
				code.WriteString(text[d.Tokens[n-1].End():t.Start])
			}
			code.WriteString(t.Text)
			isMember := d.Tokens.At(n-1).Is(".", "->") || d.Tokens.Follow(n-2, "std", "::")
			if t.Is(renamed...) && !isMember {
				code.WriteString(suffix)
			}
		}
		code.WriteString("\n")
		c.HasArray = c.HasArray || d.IsArray
	}
	c.Code, c.Entry = code.String(), m.entry+suffix
	return c, slices.Contains(renamed, m.entry)
}

func (d Declaration) in(text string) string {
	return text[d.Tokens[0].Start:d.Tokens[len(d.Tokens)-1].End()]
}

// Build makes a batch of the texts. compile is given copies by their variants' numbers. It
// must build a program that runs the one whose number is in the variable WINNER_VARIANT.
func (m *Merger) Build(texts []string, compile func(numbers []int, copies []Copy) (*Executable, string, error)) (
	*Batch, error,
) {
	// A program cannot hold many huge arrays, so variants that copy one go in small groups.
	const perGroup, mostGroups = 4, 3
	var plain, withArrays []int
	copies := make([]Copy, len(texts))
	for i, text := range texts {
		var ok bool
		if copies[i], ok = m.Copy(i, text); ok && !copies[i].HasArray {
			plain = append(plain, i)
		} else if ok && len(withArrays) < perGroup*mostGroups {
			withArrays = append(withArrays, i)
		}
	}
	batch := &Batch{Variants: make([]*Executable, len(texts))}
	for _, group := range append(slices.Collect(slices.Chunk(withArrays, perGroup)), plain) {
		err := batch.Compile(group, func(numbers []int) (*Executable, string, error) { return compile(numbers, copies) })
		if err != nil {
			return nil, err
		}
	}
	return batch, nil
}

// Numbers returns the numbers of all the variants.
func (b *Batch) Numbers() (numbers []int) {
	for i := range b.Variants {
		numbers = append(numbers, i)
	}
	return numbers
}
