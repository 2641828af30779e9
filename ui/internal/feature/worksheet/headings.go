package worksheet

import (
	"slices"
	"strings"
	"unicode"
)

// The headings that are known, as plainHeading writes them. In each list, the earlier one is preferred.
var (
	nameHeadings = strings.Fields(`fullname studentname studentfullname studentsname nameofstudent name names
		displayname sortablename lastfirst lastnamefirstname namelastfirst firstnamelastname firstnamesurname
		vollständigername nomcomplet nombrecompleto nomecompleto nom nombre nome naam namn navn фио 姓名 氏名 이름 الاسم שם
		student students participant participants learner pupil étudiant estudiante alumno aluno`)
	firstNameHeadings = strings.Fields(`firstname firstnames givenname givennames forename forenames studentfirstname
		first fname vorname prénom prenom nombres voornaam förnamn fornavn imię имя`)
	lastNameHeadings = strings.Fields(`lastname surname familyname studentlastname last lname
		nachname familienname nomdefamille apellido apellidos cognome sobrenome achternaam efternamn nazwisko фамилия`)
	// Canvas has the university's number under "SIS User ID", and a number of its own under "ID".
	idHeadings = strings.Fields(`sisuserid sisid studentid studentidnumber sid idnumber orgdefinedid studentnumber
		studentno matriculationnumber matrikelnummer idnummer numérodidentification numéroétudiant númerodeid matricola
		studentnummer 学号 學號 学籍番号 학번 id`)
	roleHeadings = strings.Fields(`role roles userrole courserole rolle rollen rôle rôles rol status enrollmentstatus`)
)

// plainHeading keeps only the letters and digits, so that "First name" and "FIRST_NAME" are one heading.
func plainHeading(cell string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, cell)
}

// columns says where a table has each fact. The first column is 1, and 0 is none.
type columns struct {
	first, last, id, role int // a whole name counts as a first name
}

// knownColumns reads a row as headings, and counts those that it knows.
func knownColumns(cells []string) (c columns, known int) {
	plain := make([]string, len(cells))
	for i, cell := range cells {
		plain[i] = plainHeading(cell)
	}
	find := func(headings []string) int {
		for _, heading := range headings {
			if i := slices.Index(plain, heading); i >= 0 {
				known++
				return i + 1
			}
		}
		return 0
	}
	name := find(nameHeadings)
	c = columns{find(firstNameHeadings), find(lastNameHeadings), find(idHeadings), find(roleHeadings)}
	if name == 0 && c.first == 0 && c.last == 0 {
		return columns{}, 0 // "Sid" alone is likelier to be a student than a heading
	}
	// Beside "Surname", "Name" is the first name, and beside "Vorname" it is the last.
	switch {
	case c.first == 0:
		c.first = name
	case c.last == 0 && name == 0:
		c.first = 0 // the last names may be under a heading that is not known
	case c.last == 0:
		c.last = name
	}
	return c, known
}
