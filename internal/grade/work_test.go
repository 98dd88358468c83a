package grade

import (
	"encoding/json"
	"html"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/testkit"
)

func notebook(code string) string {
	quoted, _ := json.Marshal(code)
	picture := strings.Repeat("x", 2<<20)
	return `{"cells": [{"cell_type": "code", "outputs": [{"data": "` + picture + `"}], "source": ` + string(quoted) + `}]}`
}

func TestOrdinaryWorkIsScored(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	testkit.Tool(t, "python3", "python")
	g := quick()
	g.Repair = true
	snake, typed := strings.Replace(right, "predictTheWinner", "predict_the_winner", 1), "_1_assignsubmission_onlinetext/onlinetext.html"
	grades := expect(t, g, files{
		"a restyled tie.py": strings.Replace(snake, ">= 0", "> 0", 1),
		"two styles.py":     snake + "def Predict_The_Winner(a): pass\n",
		"a helper.py":       "def maximum_amount(a, i, j): pass\n",
		"notebook.ipynb":    notebook(right), "scratch.ipynb": notebook(right + "print(undefined)"),
		"typed" + typed:                                   "<p>Mine:</p><pre>" + html.EscapeString(right) + "</pre>",
		"1-9 - bright - Oct 5, 2026 915 AM.html":          "<pre>" + html.EscapeString(right) + "</pre>",
		"2-9 - space - Oct 5, 2026 915 AM/my answer.html": "<pre>" + html.EscapeString(right) + "</pre>",
		"flat" + typed:                                    "<p>def predictTheWinner(a):</p><p>return True</p>",
		"speaks" + typed:                                  "<p>def predictTheWinner(a): is in the file.</p>",
		"speaks_1_assignsubmission_file/x.py":             right,
		"both/a.py":                                       right, "both/b.ipynb": notebook(right + "# again"),
		"old page.py": strings.ReplaceAll(right, "lead", "\xe9cart"), "old comment.py": "# \xe9\n" + right,
		"old helper/x.py": "from h import lead\n" + entryPoint, "old helper/h.py": "\xe9 = 1\n" + lead,
	}.folder(t), map[string]string{
		"a restyled tie": "<94 wrong a restyled tie.py> Its function is called predict_the_winner",
		"two styles":     "<null compile_error", "a helper": "<null compile_error",
		"notebook": "<100 pass", "scratch": "<null crash",
		"typed":  "<100 pass onlinetext.py> It was typed into the site, and read as Python.",
		"bright": "<100 pass text.py> It was typed", "space": "<100 pass my answer.py> It was typed",
		"flat": "<null compile_error", "speaks": "<100 pass x.py>",
		"both":     "<100 pass a.py> 2 files could be the solution, and each passes.",
		"old page": "<null compile_error old page.py> The code is not UTF-8", "old comment": "<100 pass",
		"old helper": "<null compile_error x.py> The code is not UTF-8",
	})
	if grades[1].Lines == nil {
		t.Error("a function in another style is not repaired")
	}
}

func TestTypedCodeComesOutAsItWasTyped(t *testing.T) {
	samples, _ := filepath.Glob("../../solutions/*/[sS]olution.*")
	for _, path := range samples {
		data, _ := os.ReadFile(path)
		want := string(data)
		escaped := html.EscapeString(strings.TrimSuffix(want, "\n"))
		for _, page := range []string{
			"<p>It uses def f(): no.</p>\n<pre class=\"x\"><code>" + escaped + "</code></pre><p>Thanks</p>",
			"<p>" + strings.NewReplacer("\n", "</p>\n<p dir=\"ltr\">", "  ", "&nbsp; ").Replace(escaped) + "</p>",
			"<html><head><title>a</title></head><body><h1>HW: A</h1><div><span>" + strings.ReplaceAll(escaped, "\n", "<br />") + "</span></div>",
		} {
			if got, language := typedCode(page); got != want || language != syntax.Of(path) {
				t.Errorf("%s, as %.30s, came out in %v as\n%s", path, page, language, got)
			}
		}
	}
	if _, language := typedCode("<p>My function (see the file) takes an int and is O(n^2).</p>"); language != nil || len(samples) != 8 {
		t.Error(language, samples)
	}
}

func TestAStudentWhoseTimeIsUpGetsAResult(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	testkit.Tool(t, "python3", "python")
	g := quick()
	g.Time = 2 * time.Second
	slow := "import time\n" + strings.Replace(right, "return lead", "time.sleep(0.5)\n    return lead", 1)
	expect(t, g, files{"a.py": slow}.folder(t), map[string]string{"a": " timeout a.py> No one row was too slow"})
}

func TestAPanicCostsOnlyItsStudent(t *testing.T) {
	g := quick()
	g.Checker.Tools = nil
	expect(t, g, files{"a.py": right, "b.pdf": ""}.folder(t), map[string]string{"a": "<null unavailable > winner itself failed", "b": "No solution"})
}
