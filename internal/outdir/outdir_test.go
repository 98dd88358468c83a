package outdir

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnUnusableFolderIsNoticedAndNothingIsLeft(t *testing.T) {
	t.Chdir(t.TempDir())
	os.WriteFile("file", nil, 0o600)
	os.Mkdir("empty", 0o700)
	cases := map[string]string{
		"empty": "<nil>", "new/and/deep": "<nil>", ".": "is not empty",
		"file": "nothing can be written in file", "file/under": "nothing can be written",
	}
	entries := 2
	if os.Symlink("gone", "dangling") == nil && os.Symlink("empty", "link") == nil {
		cases["link"], cases["dangling"], cases["dangling/under"] = "<nil>", "link to gone", "link to gone"
		entries += 2
	}
	for dir, want := range cases {
		if err := Check(dir); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", dir, err, want)
		}
	}
	top, _ := filepath.Glob("*")
	if inner, _ := filepath.Glob("*/*"); len(top) != entries || inner != nil {
		t.Error(top, inner)
	}
}

func TestAFileThatHasAppearedIsNotReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	os.WriteFile("b", []byte("theirs"), 0o600)
	err := Write(t.Context(), ".", []File{{"a", "ours"}, {"b", "ours"}})
	left, _ := filepath.Glob("*")
	if text, _ := os.ReadFile("b"); err == nil || len(left) != 1 || string(text) != "theirs" {
		t.Errorf("got %v, leaving %v with %q", err, left, text)
	}
}
