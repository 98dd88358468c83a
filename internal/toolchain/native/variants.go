package native

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/toolchain"
)

// BuildVariants is [toolchain.Builder.BuildVariants].
func (r Recipe) BuildVariants(w *toolchain.Workspace, texts []string) (*toolchain.Batch, error) {
	b, err := r.start(w)
	if err != nil {
		return nil, err
	}
	prepare, table, start := b.withCall, "winner_function", fmt.Sprintf("winner_answer_rows(%q, CHOSEN)", b.function)
	if !w.AsFunction {
		b.call = "static void winner_call(void) { ((winner_program *)main)(); }"
		prepare = func(text string) string { return b.withCall(withOrdinaryMain(text)) }
		table, start = "winner_program", "winner_run_program(CHOSEN)"
	}
	flags := append(b.sanitizerFlags(), "-O0")
	b.Flags = append(slices.Clip(b.Flags), "-w")
	// A file that compiles only in a second way needs that way here too.
	findOtherWay := sync.OnceValue(func() bool {
		err := b.compileAlone()
		return toolchain.IsCompileError(err) &&
			r.OnError(b, "", err, func(more ...string) error { flags = append(flags, more...); return nil }) == nil
	})
	merger := toolchain.Merger{Prepare: prepare, Entry: "winner_call", Split: declarations, Line: "#line 1 %q", Null: "0"}
	return merger.Build(w.Text, texts, func(text, entries string) (*toolchain.Executable, string, error) {
		text += fmt.Sprintf("\n#line 1 %q\nstatic %s *winner_variants[] = {%s};\n", protocol.CallFile, table, entries)
		text += "WINNER_START(" + strings.Replace(start, "CHOSEN", "winner_variants[winner_variant()]", 1) + ")"
		exe, out, err := b.link(text, flags...)
		if err != nil && source.Pattern(protocol.Stem+`\.\w+:[\d:]+ error`).In(out) && findOtherWay() {
			return b.link(text, flags...)
		}
		return exe, out, err
	})
}

// withOrdinaryMain gives main the return type and the final return that only main may lack.
func withOrdinaryMain(text string) string {
	tokens := syntax.C.Scan(text)
	i := tokens.Defines("main")
	if i < 0 {
		return text
	}
	end := tokens[tokens.Partner(min(tokens.Partner(i+1)+1, len(tokens)-1))].Start
	text = text[:end] + ";return 0;" + text[end:]
	if before := tokens.At(i - 1); before.Kind != source.Name || before.Line < tokens[i].Line && !before.Is("int") {
		text = text[:tokens[i].Start] + "signed " + text[tokens[i].Start:]
	}
	return text
}

// declarations splits a text at the top level.
func declarations(text string) (all []toolchain.Declaration) {
	for tokens := syntax.C.Scan(text); len(tokens) > 0; {
		n := declarationLength(tokens)
		d := toolchain.Declaration{Tokens: tokens[:n]}
		d.Names, d.IsArray = declaredNames(d.Tokens)
		all, tokens = append(all, d), tokens[n:]
	}
	return all
}

func declarationLength(tokens source.Tokens) int {
	if tokens[0].Text[0] == '#' { // a directive, to the end of its line
		n := 1
		for n < len(tokens) && (tokens[n].Line == tokens[n-1].Line || tokens[n-1].Is(`\`)) {
			n++
		}
		return n
	}
	for i := 0; i < len(tokens); i++ {
		isBody := tokens[i].Is("{") && (tokens.At(i-1).Is(")", "const", "noexcept") || tokens[0].Is("namespace"))
		i = max(i, tokens.Partner(i))
		if tokens[i].Is(";") || isBody && !tokens.At(i+1).Is(";", "(") {
			return i + 1
		}
	}
	return len(tokens)
}

// declaredNames returns the names that one declaration introduces, and whether it is of
// an array or a container.
func declaredNames(tokens source.Tokens) (names []string, isArray bool) {
	if tokens[0].Text[0] == '#' {
		if tokens.At(1).Is("define") {
			names = []string{tokens.At(2).Text}
		}
		return names, false
	}
	angles, inValue := 0, false
	for i := 0; i < len(tokens); i = max(i, tokens.Partner(i)) + 1 {
		t, next := tokens[i], tokens.At(i+1)
		switch {
		case inValue:
			inValue = !t.Is(",")
		case t.Is("<", ">", ">>"):
			angles += strings.Count(t.Text, "<") - strings.Count(t.Text, ">")
		case angles > 0:
		case t.Is("="):
			inValue = true
		case t.Kind != source.Name || !next.Is("(", "[", "=", ",", ";", "{", ":") || t.Is("const", "struct", "enum"):
		case tokens.At(i - 1).Is("::"): // a method outside its class adds to the class
			return []string{tokens.At(i - 2).Text}, false
		case next.Is("(") && tokens[len(tokens)-1].Is("}"): // a function
			return []string{t.Text}, false
		case !tokens.At(i-1).Is("public", "private", ":") && !tokens.Follow(0, "using", "namespace"):
			names = append(names, t.Text)
			isArray = isArray || next.Is("[") || next.Is("(") && tokens.At(i-1).Is(">", ">>")
		}
	}
	return names, isArray
}
