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
	Prepare func(text string) string // returns a text with the function Entry, which is what gets called
	Entry   string
	Split   func(text string) []Declaration
	Line    string // the format of a directive that gives a file's name to the lines after it
	Null    string // stands in a list of functions for one that is not there

	text     string // the original, prepared
	original []Declaration
	needed   []bool // by the entry
}

func (m *Merger) setOriginal(text string) {
	m.text, m.original = text, m.Split(text)
	m.needed = make([]bool, len(m.original))
	for names := []string{m.Entry}; len(names) > 0; names = names[1:] {
		for i, d := range m.original {
			if !m.needed[i] && slices.Contains(d.Names, names[0]) {
				m.needed[i] = true
				for _, t := range d.Tokens {
					names = append(names, t.Text)
				}
			}
		}
	}
}

// added returns the code that a variant adds, with a suffix on its own names. That is "" if the
// variant changes nothing that is needed.
func (m *Merger) added(text, suffix string) (_ string, hasArray bool) {
	declarations := m.Split(text)
	if len(declarations) != len(m.original) {
		return "", false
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
	if !slices.Contains(renamed, m.Entry) {
		return "", false
	}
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
		hasArray = hasArray || d.IsArray
	}
	return code.String(), hasArray
}

func suffixOf(variant int) string { return fmt.Sprint("_v", variant) }

func (d Declaration) in(text string) string {
	return text[d.Tokens[0].Start:d.Tokens[len(d.Tokens)-1].End()]
}

// Build makes a batch of the texts. compile is given one text that has many of them, and the list of
// their entries. It must build a program that runs the one whose index is in the variable WINNER_VARIANT.
func (m *Merger) Build(original string, texts []string, compile func(text, entries string) (*Executable, string, error)) (*Batch, error) {
	m.setOriginal(m.Prepare(original))
	// A program cannot hold many huge arrays, so variants that copy one go in small groups.
	const perGroup, mostGroups = 4, 3
	var plain, withArrays []int
	codes := make([]string, len(texts))
	for i, text := range texts {
		var hasArray bool
		if codes[i], hasArray = m.added(m.Prepare(text), suffixOf(i)); codes[i] != "" && !hasArray {
			plain = append(plain, i)
		} else if hasArray && len(withArrays) < perGroup*mostGroups {
			withArrays = append(withArrays, i)
		}
	}
	batch := &Batch{Variants: make([]*Executable, len(texts))}
	for _, group := range append(slices.Collect(slices.Chunk(withArrays, perGroup)), plain) {
		err := batch.Compile(group, func(numbers []int) (*Executable, string, error) {
			parts, entries := []string{m.text}, slices.Repeat([]string{m.Null}, len(texts))
			for _, i := range numbers {
				parts = append(parts, fmt.Sprintf(m.Line, VariantName(i)), codes[i])
				entries[i] = m.Entry + suffixOf(i)
			}
			return compile(strings.Join(parts, "\n"), strings.Join(entries, ", "))
		})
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
