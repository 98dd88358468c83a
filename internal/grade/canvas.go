package grade

import (
	"cmp"
	"fmt"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/winner/winner/internal/check/source"
)

// Canvas's names end in 456_the file's own name, or in text.html for a typed answer. Before that is one of
//
//	name_[LATE_]123_      where a group's name may have _ and digits, and 123 is one member's id
//	[LATE_]anon_TOKEN_
//	name123_question_7_
const (
	canvasEnd       source.Pattern = `(?:(?P<upload>\d+)_(?P<own>.+)|(?P<page>(?:text|link)\.html))$`
	canvasAnonymous                = `^(?P<late>LATE_)?(?P<name>anon_(?P<id>[[:alnum:]]+))_` + canvasEnd
	canvasQuiz                     = `^(?P<name>.*?)_?(?P<id>\d+)_question_\d+_` + canvasEnd
	canvasAfterName                = `^_(?P<late>(?i:late)_)?(?P<id>\d+)_` + canvasEnd
)

// canvasLabels returns every way to read a name as Canvas's.
func canvasLabels(name string) (labels []label) {
	read := func(form source.Pattern, before, text string) bool {
		match := form.Regexp().FindStringSubmatch(text)
		part := func(group string) string {
			if i := form.Regexp().SubexpIndex(group); i >= 0 {
				return match[i]
			}
			return ""
		}
		if match != nil {
			upload, _ := strconv.ParseUint(part("upload"), 10, 64)
			who := Identity{Site: Canvas, Called: before + part("name"), ID: part("id")}
			who.IsAnonymous = form == canvasAnonymous
			labels = append(labels, label{
				Identity: who, own: []string{part("own") + part("page")},
				upload: upload, isLate: part("late") != "", isTyped: part("page") == "text.html",
			})
		}
		return match != nil
	}
	if read(canvasAnonymous, "", name) || read(canvasQuiz, "", name) {
		return labels
	}
	for i := range name {
		if name[i] == '_' && read(canvasAfterName, name[:i], name[i:]) && labels[len(labels)-1].isLate {
			return labels[len(labels)-1:]
		}
	}
	return labels
}

// canvasClass returns a label for each name that has Canvas's form, or nil if they are the like of
// hw_1_1001_alice.py. Most files have the form, each with a number of its own; an id goes with one
// name; and most names differ.
func canvasClass(files []string) map[string]label {
	readings := map[string][]label{}
	var uploads []uint64
	for _, file := range files {
		if readings[file] = canvasLabels(file); len(readings[file]) == 1 && readings[file][0].upload > 0 {
			uploads = append(uploads, readings[file][0].upload)
		}
	}
	slices.Sort(uploads)
	// In team_2_4102_90012_3_tries.py, the file's number is the one that is like the others in the class.
	// Without those, it follows the first that is too long to be a group's.
	doubt := func(l label) float64 {
		switch {
		case l.upload == 0:
			return 0
		case uploads != nil:
			return math.Abs(math.Log(float64(l.upload) / float64(uploads[len(uploads)/2])))
		}
		return float64(max(0, 3-len(l.ID)))
	}

	labels, numbers, names, nameOf := map[string]label{}, map[string]bool{}, map[string]bool{}, map[string]string{}
	for file, choices := range readings {
		if choices == nil {
			continue
		}
		l := slices.MinFunc(choices, func(a, b label) int { return cmp.Compare(doubt(a), doubt(b)) })
		if known, ok := nameOf[l.ID]; ok && known != l.Called {
			return nil
		}
		labels[file], numbers[fmt.Sprint(l.ID, " ", l.upload)], names[l.Called], nameOf[l.ID] = l, true, true, l.Called
	}
	if 2*len(numbers) > len(files) && (len(numbers) == 1 || len(names) > 1 && 2*len(names) > len(nameOf)) {
		return labels
	}
	return nil
}

// lastUploads keeps the last of each of a student's files. Canvas adds -1 to -7, and then a UUID, to the
// name of one that is handed in again. That is taken off, since the other files know it by its first name.
func lastUploads(files []labelled) (kept []labelled, notes []string) {
	const version source.Pattern = `-(\d{1,2}|[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12})$`
	versions := map[string][]labelled{}
	var names []string
	for _, f := range files {
		name, ending := f.own[0], path.Ext(f.own[0])
		name = version.Regexp().ReplaceAllString(strings.TrimSuffix(name, ending), "") + ending
		if versions[name] = append(versions[name], f); len(versions[name]) == 1 {
			names = append(names, name)
		}
	}
	for _, name := range names {
		last := slices.MaxFunc(versions[name], func(a, b labelled) int { return cmp.Compare(a.upload, b.upload) })
		if count := len(versions[name]); count > 1 {
			notes = append(notes, fmt.Sprintf("%s was handed in %d times, and the last counts: %s.", name, count, last.own[0]))
		}
		last.own = []string{name}
		kept = append(kept, last)
	}
	return kept, notes
}
