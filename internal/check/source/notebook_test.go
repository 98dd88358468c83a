package source

import (
	"strings"
	"testing"
)

func TestANotebookGivesItsCodeCells(t *testing.T) {
	cells := func(list string) string {
		return `{"cells": [` + strings.ReplaceAll(list, "{{", `{"cell_type": "code", `) + `]}`
	}
	const failed = `"outputs": [{"output_type": "error"}]`
	for notebook, want := range map[string]string{
		"\ufeff" + cells(`{{"source": ["a = 1\r\n", "b = 2"]}, {"cell_type": "markdown", "source": "#"}, {{"source": "c"}`): "a = 1\nb = 2\nc\n",

		cells(`{{"source": "%%time\nif a:\n  !pip install b\nlen?\n%time f()"}`):          "pass  # %%time\nif a:\n  pass  # !pip install b\npass  # len?\npass  # %time f()\n",
		cells(`{{"source": "(a\n  % bc\n  != d)"}, {{"source": "%%bash\nls"}`):            "(a\n  % bc\n  != d)\n",
		cells(`{{"source": "f(", ` + failed + `}, {{"source": "def f(", ` + failed + `}`): "def f(\n",

		cells(`{{"source": "a", "outputs": [{"data": "` + strings.Repeat("x", 2*MaxSize) + `"}]}`): "a\n",
		cells(`{{"source": "` + strings.Repeat("x", MaxSize) + `"}`):                               "it is too large for a solution; the limit is 1 MiB",
		cells(strings.Repeat(" ", MaxNotebookSize)):                                                "it is too large for a notebook; the limit is 32 MiB",

		`{"cells": [], "metadata": {"kernelspec": {"language": "R"}}}`: "it is a notebook in R, and only those in Python are read",
		"def f(): pass": "it is not a notebook as Jupyter saves one",
		"{}":            "it is not a notebook as Jupyter saves one",
	} {
		got, err := DecodeNotebook(strings.NewReader(notebook))
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%.200s\n got %.200q\nwant %q", notebook, got, want)
		}
	}
}
