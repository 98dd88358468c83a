package source

import "slices"

// Tokens are a scanned text.
type Tokens []Token

// At returns token i, or an empty one if there is none.
func (ts Tokens) At(i int) Token {
	if i < 0 || i >= len(ts) {
		return Token{}
	}
	return ts[i]
}

// Has reports whether any token is one of these words.
func (ts Tokens) Has(words ...string) bool {
	return slices.ContainsFunc(ts, func(t Token) bool { return t.Is(words...) })
}

// Follow reports whether the tokens from i on are these words, in order.
func (ts Tokens) Follow(i int, words ...string) bool {
	for k, word := range words {
		if ts.At(i+k).Text != word {
			return false
		}
	}
	return true
}

// Opens reports whether t is an opening bracket of any shape.
func (t Token) Opens() bool { return t.Text == "(" || t.Text == "[" || t.Text == "{" }

// Closes reports whether t is a closing bracket of any shape.
func (t Token) Closes() bool { return t.Text == ")" || t.Text == "]" || t.Text == "}" }

// Partner returns the index of the bracket that matches the one at i, or i if token i
// is no bracket. A bracket without a partner reaches to the first or the last token.
func (ts Tokens) Partner(i int) int {
	step := 1
	if ts.At(i).Closes() {
		step = -1
	}
	for depth := 0; 0 <= i && i < len(ts); i += step {
		if ts[i].Opens() {
			depth++
		} else if ts[i].Closes() {
			depth--
		}
		if depth == 0 {
			return i
		}
	}
	return i - step
}

// Defines returns the index of the name where the text seems to define a function with
// one of these names, and not just to call one, or −1. It is a guess, for telling
// solutions from tests and for pointing at a line; only a driver finds the function.
func (ts Tokens) Defines(names ...string) int {
	for i, t := range ts {
		before, after := ts.At(i-1), ts.At(i+1)
		if !t.Is(names...) {
			continue
		}
		isAssigned := after.Is("=", ":") && !ts.At(i+2).Is("require") && !before.Is("as")
		next := ts.Partner(i+1) + 1 // after the parameters
		hasBody := ts.At(next).Is("{", "throws", "const", "noexcept", "override", "->") ||
			ts.Follow(next, "bool", "{") ||
			ts.Follow(next, "int", "{") || ts.At(next).Is(":") && ts.At(next+2).Is("{")
		isCalled := before.Is(".", "if", "!", "&&", "||") || before.Is("::") && ts.At(i-3).Is("if", "!")
		if before.Is("def", "fn", "func", "function") || isAssigned || after.Is("(") && hasBody && !isCalled {
			return i
		}
	}
	return -1
}

// A Scope is a named block, such as a class or a namespace.
type Scope struct{ Keyword, Name string }

// Scopes returns the blocks around token i, outermost first. Each must be opened by one
// of the keywords, or ok is false: i is then within a function, or the like.
func (ts Tokens) Scopes(i int, keywords ...string) (scopes []Scope, ok bool) {
	for i--; i >= 0; i-- {
		if ts[i].Closes() {
			i = ts.Partner(i)
			continue
		}
		if !ts[i].Opens() {
			continue
		}
		start := i // of the block's heading
		for start > 0 && !ts[start-1].Is(";", "{", "}", ")") {
			start--
		}
		k := start + slices.IndexFunc(ts[start:i], func(t Token) bool { return t.Is(keywords...) })
		if k < start || !ts[i].Is("{") {
			return nil, false
		}
		name := ""
		for k := k + 1; ts[k].Kind == Name; k += 2 { // a name may be qualified, as in a::b
			if name += ts[k].Text; !ts[k+1].Is("::") {
				break
			}
			name += "::"
		}
		scopes = slices.Insert(scopes, 0, Scope{ts[k].Text, name})
	}
	return scopes, true
}
