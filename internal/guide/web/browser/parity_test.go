package browser

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/testkit"
)

// These tests hold the page to the command.

const outcome = "($('#headline').className + ' ' + $('#result').dataset.mistake).trim()"

// otherwise has the fixtures that need what the page lacks, and what it makes of each. docs/guide.md lists the kinds.
var otherwise = map[string]string{
	// A file beside the solution. The command says the same of the solution alone.
	"files/own_path.py": "crash", "files/in_package.py": "crash", "files/own_path.js": "crash",
	"conformance/marked.py": "crash", "conformance/marked.js": "crash",
	// --problem or --function. The command says the same without them.
	"problems/stone.py": "pass", "problems/renamed.py": "compile_error",
	"problems/suite.py": "unavailable", "problems/suite_true.py": "compile_error",
	// A library of LeetCode's, which that test installs.
	"setups/queue.js": "unavailable",
}

// The command's own tests hold it to the heading of each fixture, which internal/disk/fixture_test.go explains.
func TestTheFixturesGetTheCommandsVerdicts(t *testing.T) {
	testkit.Slow(t)
	needPython(t)
	archives, _ := filepath.Glob("../../../disk/testdata/*.txtar")
	more, _ := filepath.Glob("../../../toolchain/*/testdata/conformance.txtar")
	var b *tab
	count := 0
	for _, path := range append(archives, more...) {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range archive.Files {
			parts := append(strings.Split(file.Name, " | "), "")
			name, want := parts[0], strings.Fields(parts[1])
			if languageOf(name) == "" || len(want) < 2 || !isFunction(want[0]) {
				continue
			}
			if count++; b == nil {
				b = openWorkshop(t, desktop)
			}
			id := strings.TrimSuffix(filepath.Base(path), ".txtar") + "/" + name
			if differs, ok := otherwise[id]; ok {
				want = []string{"-", differs}
			}
			b.limit(map[bool]time.Duration{true: time.Second, false: 20 * time.Second}[want[1] == "timeout"])
			b.paste(languageOf(name), string(file.Data))
			if strings.HasPrefix(id, "prints/") { // they are plain recursion, so one row that prints too much will do
				b.eval("$('#own-row').value = '1 '.repeat(17)")
				b.verdictAfter("#run-row")
				b.says("It prints a great deal")
			} else {
				b.verdictAfter("#run-check")
			}
			if got := b.eval(outcome); got != strings.Join(want[1:], " ") {
				t.Errorf("%s: got %s, want %s\n%.600s", id, got, want[1:], b.eval("$('#result').textContent"))
			}
		}
	}
	if t.Logf("%d fixtures, of which %d get another verdict", count, len(otherwise)); count < 70 {
		t.Error("too few were found")
	}
}

// isFunction reports whether a fixture's problem, as its heading has it, asks for a function.
func isFunction(named string) bool {
	name, _, _ := strings.Cut(named, ":")
	p, _ := problem.Named(name)
	return name == "-" || p.IsFunction()
}

var solutions = flag.String("solutions", "", "a folder of solutions to check both in the page and with the command")

// TestBesideTheCommand compares verdicts and times. Each file is checked by the command and by both hosts in turn.
func TestBesideTheCommand(t *testing.T) {
	if *solutions == "" {
		t.Skip("give -solutions DIR to compare them")
	}
	needPython(t)
	command := filepath.Join(t.TempDir(), "winner")
	if out, err := exec.Command("go", "build", "-o", command, "../../../../cmd/winner").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	hosts := map[string]*tab{"serve": open(t, false, desktop), "static": open(t, true, desktop)}
	hosts["serve"].serve(usualOptions())
	for _, b := range hosts {
		b.inFront()
		b.visit("#check")
		for _, language := range []string{"python", "javascript"} {
			b.check(language, "", "no function") // which loads all that is needed
		}
	}
	ratios := map[string][]float64{}
	files, _ := filepath.Glob(filepath.Join(*solutions, "*"))
	for _, file := range slices.DeleteFunc(files, func(file string) bool { return languageOf(file) == "" }) {
		start := time.Now()
		out, _ := exec.Command(command, "check", "--json", file).Output() // a wrong file is exit code 1
		took := time.Since(start).Seconds()
		var record struct {
			Verdict, Mistake string
			Repair           []any
		}
		code, err := os.ReadFile(file)
		if err != nil || json.Unmarshal(out, &record) != nil {
			t.Fatal(file, err, string(out))
		}
		want := fmt.Sprint(strings.TrimSpace(record.Verdict+" "+record.Mistake), " ", record.Repair != nil)
		line := fmt.Sprintf("%s: %s, %.2f s", filepath.Base(file), want, took)
		for name, b := range hosts {
			b.inFront()
			b.paste(languageOf(file), string(code))
			seconds := b.timeCheck()
			kind := map[bool]string{true: "repair", false: record.Verdict}[record.Repair != nil]
			if got := b.eval(outcome + " + ' ' + !$('#fix-buttons').hidden"); got != want {
				t.Errorf("%s on %s: got %s, want %s\n%.600s", file, name, got, want, b.eval("$('#result').textContent"))
			} else if kind == "pass" || kind == "repair" {
				group := fmt.Sprint(languageOf(file), ", ", kind, ", ", name)
				ratios[group] = append(ratios[group], seconds/took)
			}
			line += fmt.Sprintf("; %s %.2f s", name, seconds)
		}
		t.Log(line)
	}
	for group, all := range ratios {
		slices.Sort(all)
		t.Logf("%s: %d files, median ratio %.2f, worst %.2f", group, len(all), all[len(all)/2], all[len(all)-1])
	}
}

// timeCheck presses Check, and returns the seconds until all is done. The page times itself, since asking would slow it.
func (b *tab) timeCheck() (seconds float64) {
	b.eval(`((start) => (delete window.took, new MutationObserver((_, observer) => {
		if ($("#stop").ariaDisabled === "true" && $("#headline").textContent) {
			window.took = (performance.now() - start) / 1000;
			observer.disconnect();
		}
	}).observe($("#stop"), {attributes: true}), $("#run-check").click()))(performance.now())`)
	for deadline := time.Now().Add(10 * time.Minute); time.Now().Before(deadline); time.Sleep(200 * time.Millisecond) {
		if seconds, err := strconv.ParseFloat(b.eval("window.took"), 64); err == nil {
			return seconds
		}
	}
	b.Fatal("the check never ended")
	return 0
}
