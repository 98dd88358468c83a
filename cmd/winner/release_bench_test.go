//go:build linux

package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/winner/winner/internal/testkit"
)

// release is the commit that the times of checking and grading are compared with.
const release = "63883d4"

// BenchmarkRelease races the command against that release on each file of testdata/timed.txtar. A slip is
// timed from the command to its repair, and a right program in grade. It reports the lines
// that each repaired, or the rows that it ran.
func BenchmarkRelease(b *testing.B) {
	clone := b.TempDir()
	script := exec.Command("sh", "-c", `git -C ../.. archive "$0" | tar -x -C "$1" && cd "$1" && go build ./cmd/winner`, release, clone)
	if out, err := script.CombinedOutput(); err != nil {
		b.Skipf("needs the history: %v\n%s", err, out)
	}
	now := built(b, "go", "build", ".")
	archive, err := txtar.ParseFile("testdata/timed.txtar")
	if err != nil {
		b.Fatal(err)
	}
	for _, file := range archive.Files {
		problem, name := path.Split(file.Name)
		b.Run(name, func(b *testing.B) {
			testkit.Toolchain(b, name)
			saved, command := filepath.Join(b.TempDir(), name), "check"
			if err := os.WriteFile(saved, file.Data, 0o600); err != nil {
				b.Fatal(err)
			}
			if strings.HasPrefix(name, "right") {
				command = "grade"
			}
			run := func(winner, suffix string) func() {
				return func() {
					var got struct {
						Cases int
						Lines []int
					}
					out, _ := exec.Command(winner, command, "--json", "--problem", path.Clean(problem), saved).Output()
					if err := json.Unmarshal(out, &got); err != nil {
						b.Fatal(err, string(out))
					} else if command == "grade" {
						b.ReportMetric(float64(got.Cases), "rows"+suffix)
					} else {
						b.ReportMetric(float64(len(got.Lines)), "lines"+suffix)
					}
				}
			}
			before := testkit.Rival{Name: "release", Run: run(filepath.Join(clone, "winner"), "-release")}
			b.ReportMetric(testkit.Race(b, 0, run(now, ""), before).Seconds(), "s")
		})
	}
}
