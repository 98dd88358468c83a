package finding

// This file has what is found in work as students hand it in.

// TooManyTasks is a confined solution that was stopped at the limit.
type TooManyTasks struct{ Limit int }

func (f TooManyTasks) Words() Words {
	return prose("It was stopped for having over %d processes and threads at once.", f.Limit)
}

// InNotebook tells how the lines of a notebook that fails are counted.
type InNotebook struct{}

func (InNotebook) Words() Words {
	return prose("The notebook's code cells were run in order, as one file, and lines are counted through them all.")
}

// NotUTF8 is a file that fails, and whose text may have been misread.
type NotUTF8 struct{}

func (NotUTF8) Words() Words {
	return prose("The code is not UTF-8, so it may have been misread. Save it as UTF-8, and try again.")
}
