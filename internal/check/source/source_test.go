package source

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/winner/winner/internal/testkit"
)

var (
	python     = Syntax{HashComments: true, TripleQuotes: true}
	javascript = Syntax{BackQuotes: true, Regexes: true}
	cpp        = Syntax{Preprocessor: true}
	rust       = Syntax{Lifetimes: true}
)

func TestScan(t *testing.T) {
	for _, c := range []struct {
		syntax     Syntax
		text, want string
	}{
		{python, "a//=2 # it's\n'''x\n#'''>=1e-9", "a|//=|2|'''x\n#'''|>=|1e-9"},
		{javascript, `s.replace(/\/*$/, "");a[0]/b/c /* x */`, `s|.|replace|(|/\/*$/|,|""|)|;|a|[|0|]|/|b|/|c`},
		{cpp, "# include <a/b.h>\nx=1'000LL-'\\''; // y", `# include <a/b.h>|x|=|1'000LL|-|'\''|;`},
		{rust, "fn f<'a>(练:&'a u8){0..=n;'x'}", "fn|f|<|'|a|>|(|练|:|&|'|a|u8|)|{|0|..=|n|;|'x'|}"},
		{cpp, "\"open\nb /* open", `"open|b`},
	} {
		var got []string
		for _, token := range c.syntax.Scan(c.text) {
			got = append(got, token.Text)
		}
		if strings.Join(got, "|") != c.want {
			t.Errorf("%s: got %q", c.text, got)
		}
	}
}

func TestAnyTextGivesTokensThatLieWhereTheySay(t *testing.T) {
	pieces := strings.Split("a|f|class|1|.|\\|\n| |'|\"|\"\"\"|`|/|*|#|include|(|)|{|}|::|=|é|\xff", "|")
	testkit.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "text"), "")
		tokens := rapid.SampledFrom([]Syntax{python, javascript, cpp, rust}).Draw(t, "syntax").Scan(text)
		tokens.Defines("f")
		for i, token := range tokens {
			tokens.Scopes(i, "class")
			line := 1 + strings.Count(text[:token.Start], "\n")
			if text[token.Start:token.End()] != token.Text || token.Line != line || token.Start < tokens.At(i-1).End() {
				t.Fatalf("%+v", token)
			}
		}
	})
}

func TestADefinitionIsToldFromACall(t *testing.T) {
	for text, want := range map[string]bool{
		"def f(self, a):": true, "var f = function(a) {": true, "bool S::f(vector<int>& a) {": true,
		"class S { f(a: number[]): boolean {": true, "func (s S) f(a []int) bool {": true, "pub fn f(a: Vec<i32>)": true,
		"assert s.f([1])": false, "if f(a) {": false, "if (f(a)) {": false, "const f = require('./s')": false,
		"from s import f": false, "bool f(int*, int);": false, "// def f(a):": false, "if Solution::f(a) {": false,
	} {
		if got := javascript.Scan(text).Defines("f") >= 0; got != want {
			t.Errorf("%s: got %v", text, got)
		}
	}
}

func TestScopes(t *testing.T) {
	tokens := cpp.Scan("namespace a::b { struct X {}; class S final : public X { int g() { in; } at; }; }")
	for word, want := range map[string]string{"at": "[{namespace a::b} {class S}] true", "in": "[] false"} {
		i := slices.IndexFunc(tokens, func(t Token) bool { return t.Text == word })
		if got := fmt.Sprintln(tokens.Scopes(i, "namespace", "class", "struct")); got != want+"\n" {
			t.Errorf("%s: got %s", word, got)
		}
	}
}

func TestTheSubmittedPartKeepsItsLineNumbers(t *testing.T) {
	for text, want := range map[string]string{
		"a\n# @lc code=start\nb\n# @lc code=end\nc\n":                               "\n\nb\n",
		"//leetcode submit region begin(x)\nb\n  //leetcode submit region end(x)\n": "\nb\n",
		"a\n# @lc code=start\nb\n":                                                  "a\n# @lc code=start\nb\n",
	} {
		if got, _, _ := Submitted(text); got != want {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("é\r\nb\r\n")
	for _, saved := range []string{"é\nb\n", "\ufeffé\r\nb\r\n", "é\rb\r", utf16, strings.Repeat("x", MaxSize+1)} {
		if got, err := Decode(strings.NewReader(saved)); (err != nil) != (len(saved) > MaxSize) || err == nil && got != "é\nb\n" {
			t.Errorf("%.20q: got %.20q, %v", saved, got, err)
		}
	}
}
