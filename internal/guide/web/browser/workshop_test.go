package browser

import (
	"encoding/json"
	"strings"
	"testing"
)

// This file has the steps that the tests of checking share.

// openWorkshop opens the page at its editor.
func openWorkshop(t *testing.T, s screen) *tab {
	needPython(t)
	b := open(t, false, s)
	b.visit("#check")
	return b
}

// literal writes text for JavaScript.
func literal(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}

// paste puts code in the editor of a language.
func (b *tab) paste(language, code string) {
	b.Helper()
	b.eval("$('#starter [role=tab][data-language=" + language + "]').click()")
	b.eval("($('#source').value = " + literal(code) + ", $('#source').dispatchEvent(new Event('input')))")
}

// check pastes code, presses Check, and waits for a verdict whose headline has this in it.
func (b *tab) check(language, code, headline string) {
	b.Helper()
	b.paste(language, code)
	b.pressCheck("#run-check", headline)
}

func (b *tab) pressCheck(button, headline string) {
	b.Helper()
	if got := b.verdictAfter(button); !strings.Contains(got, headline) {
		b.Fatalf("got %q, want %q\n%s", got, headline, b.eval("$('#result').textContent"))
	}
}

// verdictAfter presses a button, and returns the headline or the error that follows.
func (b *tab) verdictAfter(button string) string {
	b.Helper()
	const said = "$('#headline').textContent + $('#check-error').textContent"
	press := b.spot(button)
	b.eval("($('#headline').textContent &&= '?', $('#check-error').textContent &&= '?')")
	press()
	b.until(said+" + '|' + $('#progress').textContent", "a verdict", func(got, _ string) bool {
		return !strings.HasPrefix(strings.TrimLeft(got, "?"), "|")
	})
	return b.eval(said)
}

func (b *tab) isIdle() { b.Helper(); b.is("$('#stop').ariaDisabled", "true") }

// says waits for the result to have this in it, in whichever stage.
func (b *tab) says(want string) {
	b.Helper()
	b.until("$('#result').textContent", want, strings.Contains)
}

// marks waits for the editor to mark a line, or none for 0.
func (b *tab) marks(line string) {
	b.Helper()
	b.is("$('#faulty-line').hidden ? 0 : Math.round((box($('#faulty-line')).top - box($('#source')).top) / 24) + 1", line)
}

func languageOf(file string) string {
	switch {
	case strings.HasSuffix(file, ".py"):
		return "python"
	case strings.HasSuffix(file, "js"):
		return "javascript"
	}
	return ""
}
