// Package plain has titled tables that belong to no event, as the report writers take them.
package plain

// Document is some tables under one title.
type Document struct {
	// Kind says what it is, such as "League".
	Kind, Title, Subtitle string
	Tables                []Table
	// Folded are on a web page alone, each closed until it is opened, under FoldedTitle.
	Folded      []Table
	FoldedTitle string
	// Names are the people whom a warning about the font may name.
	Names []string
}

// Table has a cell for each column in every row.
type Table struct {
	Title, Note string
	Columns     []Column
	Rows        [][]Cell
	// Podium is how many leading rows stand out.
	Podium int
	// Groups, when set, has a number for each row. Rows with the same one are shaded together.
	Groups []int
}

// Column is a heading and how its cells are shown.
type Column struct {
	// Short replaces the title where room is tight.
	Title, Short string
	// Figures are aligned to the right, and a Minor column is left off a phone's screen.
	Figures, Strong, Minor bool
}

// Cell is text, or with Figure a decimal number.
type Cell struct {
	Text   string
	Figure bool
}
