package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/winner/winner/internal/solve/input"
	"github.com/winner/winner/internal/testkit"
)

// published returns a path in the folder of other people's test data, which lies
// beside the repository because it is not ours to commit.
func published(t *testing.T, name string) string {
	t.Helper()
	path := filepath.Join("..", "..", "..", "shared", "cases", name)
	if _, err := os.Stat(path); err != nil {
		t.Skip("the published cases are not in ../shared/cases, beside the repository")
	}
	return path
}

func readJSONLines[T any](t *testing.T, path string) (records []T) {
	t.Helper()
	data, err := os.ReadFile(path)
	for decoder := json.NewDecoder(bytes.NewReader(data)); err == nil && decoder.More(); {
		var record T
		err = decoder.Decode(&record)
		records = append(records, record)
	}
	if err != nil || len(records) == 0 {
		t.Fatalf("%s: %d records, %v", path, len(records), err)
	}
	return records
}

func TestPublishedMargins(t *testing.T) {
	for _, name := range []string{"atcoder-dp-l.jsonl", "oeis-a276165.jsonl"} {
		path, want := published(t, name), ""
		for _, c := range readJSONLines[struct{ Margin int64 }](t, path) {
			want += fmt.Sprintln(c.Margin)
		}
		for _, method := range methods {
			if got, errs, _ := run("", "solve", "--method", method, "--print", "margin", path); got != want {
				t.Errorf("%s by %s: got %q %s, want %q", name, method, got, errs, want)
			}
		}
	}
}

func TestPublishedCSES(t *testing.T) { solveCSES(t, "linear", "rolling") }

// On each of the longest cases these two methods fill 200 MB.
func TestPublishedCSESByWholeTables(t *testing.T) {
	testkit.Slow(t)
	solveCSES(t, "table", "memo")
}

func solveCSES(t *testing.T, methods ...string) {
	inputs, _ := filepath.Glob(filepath.Join(published(t, "cses-1097"), "*.in"))
	if len(inputs) == 0 {
		t.Fatal("no cases")
	}
	for _, path := range inputs {
		want, err := os.ReadFile(strings.TrimSuffix(path, ".in") + ".out")
		if err != nil {
			t.Fatal(err)
		}
		for _, method := range methods {
			got, errs, _ := run("", "solve", "--method", method, "--format", "counted", "--print", "first", path)
			if strings.TrimSpace(got) != strings.TrimSpace(string(want)) {
				t.Errorf("%s by %s: got %q %s, want %q", path, method, got, errs, want)
			}
		}
	}
}

func TestEuler477ThroughAPipe(t *testing.T) {
	for n, want := range map[int]string{2: "45", 4: "4284990", 100: "26365463243", 1e4: "2495838522951"} {
		pipeEuler477(t, n, want)
	}
}

func TestEuler477AtFullLength(t *testing.T) {
	testkit.Slow(t)
	pipeEuler477(t, 1e8, "25044905874565165")
}

func pipeEuler477(t *testing.T, n int, want string) {
	stdin, pipe := io.Pipe()
	go func() {
		w := bufio.NewWriterSize(pipe, 1<<16)
		for i, s := 0, int64(0); i < n; i, s = i+1, (s*s+45)%1_000_000_007 {
			w.Write(append(strconv.AppendInt(w.AvailableBuffer(), s, 10), ' '))
		}
		pipe.CloseWithError(w.Flush())
	}()
	var out strings.Builder
	if Run([]string{"solve", "--print", "first"}, stdin, &out, &out); out.String() != want+"\n" {
		t.Errorf("length %d: got %q, want %s", n, out.String(), want)
	}
}

func TestRowsThatFooledPublicSolutions(t *testing.T) {
	for row, want := range map[string]string{
		"0 0 7 6 5 6 1": "loses, 12 to 13", "0 0 1 0 0 2 2": "loses, 2 to 3", "3 6 4 0 2": "wins, 8 to 7",
		"0 1 0 1 0": "loses, 0 to 2", "1 2 1": "tie, 2 to 2", "1 2 0 0": "wins, 2 to 1", "3 9 1 2": "wins, 11 to 4",
		strings.Repeat("0 ", 5000): "tie, 0 to 0",
	} {
		for _, method := range methods {
			if got, errs, _ := run(row, "solve", "--method", method); !strings.Contains(got, want) {
				t.Errorf("%.20s by %s: got %q %s, want %q", row, method, got, errs, want)
			}
		}
	}
}

func TestFilesAsPeopleHaveThem(t *testing.T) {
	encodings := map[string]encoding.Encoding{
		"": unicode.UTF8, "utf-8-sig": unicode.UTF8BOM, "utf-16": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	}
	for _, c := range readJSONLines[struct {
		Name, Text, Encoding string
		Flags, Error         []string
		Rows                 [][]int64
	}](t, "testdata/inputs.jsonl") {
		t.Run(c.Name, func(t *testing.T) {
			text, _ := encodings[c.Encoding].NewEncoder().String(c.Text)
			path := filepath.Join(t.TempDir(), "row.txt")
			if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
			got, errs, code := run("", append([]string{"solve", "--print", "margin", path}, c.Flags...)...)
			if c.Rows == nil {
				_, cause, named := strings.Cut(errs, path+":")
				for _, word := range c.Error {
					named = named && strings.Contains(cause, word)
				}
				if code != 2 || got != "" || !named {
					t.Fatalf("exit %d, %q, %q; want an error with %q", code, got, errs, c.Error)
				}
				return
			}
			var opts input.Options
			if len(c.Flags) > 0 {
				opts.Format = input.Format(c.Flags[1])
			}
			rows, _ := input.Rows(text, opts)
			want := ""
			for _, row := range c.Rows {
				want += fmt.Sprintln(testkit.Margin(row))
			}
			if code != 0 || got != want || fmt.Sprint(rows) != fmt.Sprint(c.Rows) {
				t.Fatalf("exit %d, %q, %q, rows %v; want %q, rows %v", code, got, errs, rows, want, c.Rows)
			}
		})
	}
}
