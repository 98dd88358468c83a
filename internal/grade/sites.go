package grade

// This file reads the names that sites give to the entries at the top of a download. Canvas's are in
// canvas.go, since only a whole class of them can be told from chance.

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/winner/winner/internal/check/source"
)

// A Site is one that has courses. It is empty for plain files and folders.
type Site string

// The sites.
const (
	Canvas      Site = "Canvas"
	Moodle      Site = "Moodle"
	Blackboard  Site = "Blackboard"
	Brightspace Site = "Brightspace"
	Gradescope  Site = "Gradescope"
)

// An Identity is who a download says that a student is.
type Identity struct {
	Site   Site
	Called string // the name that the download has, which may be a group's
	ID     string // the site's key, or ""
	Email  string // only from Gradescope
	Task   string // the assignment's title; only from Blackboard and Brightspace

	IsAnonymous bool // the key is one that no gradebook has
}

// A label is what the name of an entry at the top says.
type label struct {
	Identity
	own []string // what stands for that name in the submission: nothing, if it is the student's own folder

	attempt string    // as it is written, where each has entries of its own
	at      time.Time // zero if that could not be read
	upload  uint64    // Canvas's number for the file
	isLate  bool
	isTyped bool // it is the page of an answer that was typed into the site
}

const (
	// Full Name_123_assignsubmission_file[_][the file's own name]; the default group has no number
	moodleName source.Pattern = `^(.+?)(?:_(\d+))?_assign(?:submission|feedback)_([a-z]+)(?:_(.*))?$`
	// Assignment_username_attempt_2026-10-05-09-15-02_the file's own name, or .txt for a receipt
	blackboardName source.Pattern = `^(.+_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$`
	// 123-456 - Full Name - Oct 5, 2026 915 AM[ - the file's own name, or .html]
	brightspaceName source.Pattern = `^(\d+)-\d+ - (.+?) ?- (((?:[^\s-]+ ){0,4}?20\d\d(?:-\d\d-\d\d)?),? ` +
		`(\d{1,2})[_:h]?(\d\d)(?:\pZ?(?i:([ap])\.?m\.?))?)(?: - (.+)|\.(html))?$`
)

// sureLabel reads a name of a form that nothing but a site's download has.
func sureLabel(name string) (l label, ok bool) {
	own := ""
	if match := moodleName.Regexp().FindStringSubmatch(name); match != nil {
		l.Identity, own = Identity{Site: Moodle, Called: match[1], ID: match[2]}, match[4]
		l.isTyped = match[3] == "onlinetext"
	} else if match := blackboardName.Regexp().FindStringSubmatch(name); match != nil {
		l.Identity, own = Identity{Site: Blackboard, ID: match[1]}, match[3] // see readReceipts
		l.attempt = match[2]
		l.at, _ = time.Parse("2006-01-02-15-04-05", match[2])
	} else if match := brightspaceName.Regexp().FindStringSubmatch(name); match != nil {
		l.Identity, own = Identity{Site: Brightspace, Called: match[2], ID: match[1]}, match[8]
		if match[9] != "" {
			own = "text.html"
		}
		l.attempt, l.at = match[3], brightspaceTime(match[4], match[5], match[6], match[7])
	}
	if own != "" {
		l.own = []string{own}
	}
	return l, l.Site != ""
}

func isSurelyFromSite(name string) bool {
	_, ok := sureLabel(name)
	return ok
}

// brightspaceTime returns a time whose month is named in English, or else zero.
func brightspaceTime(date, hours, minutes, half string) time.Time {
	hour, _ := strconv.Atoi(hours)
	minute, _ := strconv.Atoi(minutes)
	if half != "" {
		hour = hour%12 + map[string]int{"a": 0, "p": 12}[strings.ToLower(half)]
	}
	date = source.Pattern(`([A-Z][a-z]{2})[a-z]*\.?|,`).Regexp().ReplaceAllString(date, "$1")
	for _, layout := range []string{"Jan 2 2006", "2 Jan 2006", time.DateOnly} {
		if day, err := time.Parse(layout, date); err == nil {
			return day.Add(time.Duration(60*hour+minute) * time.Minute)
		}
	}
	return time.Time{}
}

// readReceipts finishes Blackboard's labels, whose ID is at first "Assignment_username". Either part may
// have a _ of its own, so the receipt of an attempt tells them apart. A receipt's entry becomes the
// answer that was typed, if it has one.
func readReceipts(files []labelled) {
	const (
		student source.Pattern = `\A[^:\n]+: *(.*?) *\(([^()\n]+)\) *\n`
		typed   source.Pattern = `(?s)\nSubmission Field:\n(.*?)\n+Comments:\n`
	)
	first := slices.IndexFunc(files, func(f labelled) bool { return f.Site == Blackboard })
	if first < 0 {
		return
	}
	known, shared := map[string]Identity{}, files[first].ID
	for i, f := range files {
		if f.Site != Blackboard {
			continue
		}
		for !strings.HasPrefix(f.ID, shared) {
			shared = shared[:len(shared)-1]
		}
		if f.own != nil || len(f.path) > 1 {
			continue
		}
		data, _ := f.start(source.MaxSize) // without it, the names must do
		text, _ := source.Decode(strings.NewReader(string(data)))
		if match := student.Regexp().FindStringSubmatch(text); match != nil {
			if task, ok := strings.CutSuffix(f.ID, "_"+match[2]); ok {
				known[f.ID] = Identity{Site: Blackboard, Called: cmp.Or(match[1], match[2]), ID: match[2], Task: task}
			}
		}
		if page := typed.Find(text); page != "" && !strings.HasPrefix(page, "There is no student submission") {
			files[i].entry, files[i].own, files[i].isTyped = entryOf(f.path, page), []string{"text.html"}, true
		}
	}
	for i, f := range files {
		if who, ok := known[f.ID]; ok && f.Site == Blackboard {
			files[i].Identity = who
		} else if f.Site == Blackboard { // the title is what all have in common
			cut := strings.LastIndex(shared, "_")
			if cut < 0 {
				cut = strings.LastIndex(f.ID, "_")
			}
			files[i].Identity = Identity{Site: Blackboard, Called: f.ID[cut+1:], ID: f.ID[cut+1:], Task: f.ID[:cut]}
		}
	}
}

const gradescopeIndex = "submission_metadata.yml"

// submitters returns who has handed in each folder of Gradescope's export.
func submitters(index entry) (map[string][]Identity, error) {
	const most = 64 << 20
	if index.size > most {
		return nil, fmt.Errorf("it has over %d MiB, which is the limit", most>>20)
	}
	data, err := index.start(most)
	if err != nil {
		return nil, err
	}
	var submissions map[string]struct {
		Submitters []struct {
			Name  string `yaml:":name"`
			SID   string `yaml:":sid"`
			Email string `yaml:":email"`
		} `yaml:":submitters"`
	}
	err = yaml.Unmarshal(data, &submissions)
	all := map[string][]Identity{}
	for folder, submission := range submissions {
		for _, s := range submission.Submitters {
			who := Identity{Site: Gradescope, Called: cmp.Or(s.Name, s.Email, folder), ID: s.SID, Email: s.Email}
			all[folder] = append(all[folder], who)
		}
	}
	return all, err
}
