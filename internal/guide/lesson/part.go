package lesson

// A Part is one piece of a written explanation. The types in this file are all
// the kinds there are. They say what is shown, and leave the layout to the caller.
type Part interface{ isPart() }

type (
	// An Intro is a paragraph that stands before the first heading.
	Intro string

	// A Heading starts a section.
	Heading string

	// A Paragraph is prose within a section.
	Paragraph string

	// A Break sets what follows apart from what came before.
	Break struct{}

	// A Formula stands on a line of its own.
	Formula string

	// A Row is a list of numbers, perhaps after a label.
	Row struct {
		Label string
		Items []string
	}

	// A Derivation works out the cell called Name. Each of its lines is cut
	// into the pieces between which it may wrap.
	Derivation struct {
		Name  string
		Lines [][]string
	}

	// A Grid stands for the lesson's table. As passes, its lines come in the
	// order of filling, and the path of perfect play is not marked.
	Grid struct{ AsPasses bool }

	// A CallLine is one call of the recursion, Depth calls below the first.
	CallLine struct {
		Depth int
		Text  string
	}

	// A MoveTable stands for the lesson's line of perfect play.
	MoveTable struct{}

	// A WorkTable stands for the lesson's count of each method's steps.
	WorkTable struct{}
)

func (Intro) isPart()      {}
func (Heading) isPart()    {}
func (Paragraph) isPart()  {}
func (Break) isPart()      {}
func (Formula) isPart()    {}
func (Row) isPart()        {}
func (Derivation) isPart() {}
func (Grid) isPart()       {}
func (CallLine) isPart()   {}
func (MoveTable) isPart()  {}
func (WorkTable) isPart()  {}
