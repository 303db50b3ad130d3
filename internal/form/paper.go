package form

// Paper gives the blank slip, to be printed: every box in the order of the screen, the dormant ones too.
// The form's Table should have the use OnPaper.
func (f *Form) Paper() (State, error) {
	v, err := f.Load(nil)
	return f.Evaluate(v), err
}
