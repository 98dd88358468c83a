package browser

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

var screenshots = flag.String("screenshots", "", "a folder in which to save pictures of the page")

func (b *tab) save(name string, picture chromedp.Action[[]byte]) {
	b.Helper()
	b.must(os.WriteFile(filepath.Join(*screenshots, name), run(b, picture), 0o666))
}

// TestScreenshots saves the page as it is first met, each section opened, the page as printed, and the
// pictures of the README: page.png and check.png.
func TestScreenshots(t *testing.T) {
	if *screenshots == "" {
		t.Skip("give -screenshots DIR to take them")
	}
	b := open(t, false, desktop)
	for _, s := range []screen{phone, desktop} {
		for _, scheme := range []string{"light", "dark"} {
			b.resize(s)
			b.emulate("", "prefers-color-scheme", scheme)
			b.visit("")
			b.save(s.name+"-"+scheme+"-first.png", chromedp.FullScreenshot(100))
			b.visit("?row=8,15,3,7,12")
			b.eval(`all("details:not([name])").forEach((fold) => (fold.open = true))`)
			b.tap("#take-left")
			b.reads("#game-says", "You have 8")
			b.slide("#calls", 21)
			b.slide("#table", 8)
			for i, id := range strings.Fields(b.eval(`all("section:not(#solution)").map((s) => s.id).join(" ")`)) {
				name := fmt.Sprintf("%s-%s-%02d-%s.png", s.name, scheme, i, id)
				b.save(name, chromedp.Screenshot(chromedp.CSS("#"+id)))
			}
		}
	}
	b.save("print.pdf", chromedp.PrintToPDF())

	b.resize(screen{"README", 1080, 1250})
	b.emulate("", "prefers-color-scheme", "light")
	b.visit("?row=8,15,3,7,12")
	b.slide("#calls", 21)
	b.slide("#table", 8)
	b.eval("$('#calls').scrollIntoView()")
	b.save("page.png", chromedp.CaptureScreenshot())

	needPython(t)
	b.resize(screen{"README", 960, 1000})
	b.check("python", plusForMinus, "wrong")
	b.isIdle()
	b.eval("($('#help-step').open = true, document.activeElement.blur())")
	b.marks("9")
	b.save("check.png", chromedp.Screenshot(chromedp.CSS("#check")))
}
