// Package roster reads sign-up sheets and plans their import.
//
// [Read] turns a file into sheets, with a guess at what each column holds.
// [MakePlan] says what would become of each row. Neither stores anything, so
// the preview and the import can be the very same plan.
package roster

import "slices"

// Limits on what is read. A megabyte is 2²⁰ bytes.
const (
	MaxBytes      = 20 << 20
	MaxUnzipped   = 100 << 20
	MaxRows       = 20_000
	MaxNameLength = 120 // in characters
)

// Entry is what a sign-up sheet says about one player.
type Entry struct {
	Name, Club, Faction, Email, Allies, ListLink string
	// Team is empty but in a team event. Post is IsCaptain, IsReserve or empty, and merges as other details do.
	Team, Post string
}

// The posts that someone can have in a team.
const (
	IsCaptain = "captain"
	IsReserve = "reserve"
)

// detailRoles are the fields of an Entry other than its name.
var detailRoles = []Role{Club, Faction, Email, Allies, ListLink, Team, Captain}

// field takes one of detailRoles, or a role of the name.
func (e *Entry) field(r Role) *string {
	switch r {
	case Club:
		return &e.Club
	case Faction:
		return &e.Faction
	case Email:
		return &e.Email
	case Allies:
		return &e.Allies
	case ListLink:
		return &e.ListLink
	case Team:
		return &e.Team
	case Captain:
		return &e.Post
	default:
		return &e.Name
	}
}

// with returns e overlaid by the details that later fills in.
func (e Entry) with(later Entry) Entry {
	for _, r := range detailRoles {
		if v := *later.field(r); v != "" {
			*e.field(r) = v
		}
	}
	return e
}

// Role is what a column holds.
type Role int

// The roles of a column. Where several columns share one, a row's first filled
// cell counts, except that surnames are joined, any Status column can rule a row
// out, and in a sheet of teams or pairs each column of names is another person.
const (
	Ignore Role = iota
	FullName
	FirstName
	LastName
	Club
	Faction
	Email
	Allies
	ListLink
	Status
	// Team is the name of a team or a pair. Captain holds the captain's name, or says who is the captain.
	Team
	Captain
)

// Menu lists the roles that a sheet's columns can have.
func (s Sheet) Menu() []Role {
	roles := []Role{Ignore, FullName, FirstName, LastName, Club, Faction, Email, Allies, ListLink, Status}
	switch s.Shape {
	case Teams:
		return slices.Insert(roles, 1, Team, Captain)
	case Doubles:
		return slices.Insert(roles, 1, Team)
	}
	return roles
}

func (r Role) String() string {
	names := [...]string{
		"Ignore", "Full name", "First name", "Last name", "Club", "Faction", "Email", "Allies", "List link", "Status",
		"Team", "Captain",
	}
	if r < 0 || int(r) >= len(names) {
		return "Unknown"
	}
	return names[r]
}

// Book is a file's sheets that hold anything; there is at least one.
type Book struct {
	Sheets []Sheet
	Best   int // index of the sheet most like a list of players
	// Encoding is the one that Open was told to use, if any.
	Encoding string
	guessed  string // the note on an encoding that had to be guessed
}

// Sheet is one table, without its title, headings and empty rows and columns.
type Sheet struct {
	Name      string   // the workbook's tab, or "Sheet 1" for text
	Header    []string // a label for each column, "Column B" if it has none
	HasHeader bool
	Shape     Shape
	Roles     []Role // a guess for each column, which the caller may change
	Rows      []Row
	Notes     []string // sentences on what reading had to assume
	// Whole has every filled row as it was written, titles and headings too, for sheets that do not list players.
	Whole []Row
	// Marks says, by line, how a workbook sets a row apart. Chosen has the columns whose roles the organiser settled.
	Marks  map[int]string
	Chosen map[int]bool
}

func (s Sheet) has(r Role) bool { return slices.Contains(s.Roles, r) }

func (s Sheet) hasNames() bool { return slices.ContainsFunc(s.Roles, isNameRole) || s.has(Captain) }

// Row is one row of a sheet. Read gives it a cell for each column.
type Row struct {
	Line  int // in the file, from 1
	Cells []string
}

func (r Row) cell(column int) string {
	if column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

func (r Row) filled() int {
	n := 0
	for _, c := range r.Cells {
		if c != "" {
			n++
		}
	}
	return n
}
