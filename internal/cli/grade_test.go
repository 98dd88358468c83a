package cli

import (
	"strings"
	"testing"

	"github.com/winner/winner/internal/grade"
)

func TestGradeRefusesToRunUnconfinedUnlessAsked(t *testing.T) {
	t.Setenv("PATH", "")
	out, errs, code := run("", "grade", "../../examples/class")
	if out != "" || code != 2 || !strings.Contains(errs, "bubblewrap") || !strings.Contains(errs, "--unconfined") {
		t.Errorf("exit %d\n%s%s", code, out, errs)
	}
}

func TestACellIsNeverAFormula(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "\t+1": "'\t+1", "-1": "'-1", "@a": "'@a", "a; =1": "a;' =1", "a\r\n=1": `a\r\n=1`, " a  b ": " a  b ",
		"Ä-名 = 1": "Ä-名 = 1", "\x1b[2J": `\x1b[2J`,
	} {
		if got := cell(text); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func TestEveryStudentGetsAReportOfTheirOwnWithinTheFolder(t *testing.T) {
	var grades []grade.Grade
	for _, name := range []string{"a", "A", "../a", `a/b`, `a\b`, "CON", "-rf", strings.Repeat("名", 100)} {
		grades = append(grades, grade.Grade{Student: grade.Student{Name: name}})
	}
	var got []string
	for _, file := range reportFiles(grades, nil) {
		got = append(got, file.Path)
	}
	want := "a.txt|A (2).txt|_._a.txt|a_b.txt|a_b (2).txt|_.txt|_rf.txt|" + strings.Repeat("名", 66) + ".txt"
	if strings.Join(got, "|") != want {
		t.Error(got)
	}
}
