package worksheet

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// read returns a list's students as "name=ID/name=ID", or its error.
func read(text string, choice Choice) string {
	roster, err := ParseList(text).Roster(choice)
	if err != nil {
		return err.Error()
	}
	var students []string
	for _, student := range roster.Students {
		students = append(students, strings.TrimSuffix(student.Name+"="+student.ID, "="))
	}
	return strings.Join(students, "/")
}

func TestATableGivesOnlyNamesAndIDsHoweverItWasSaved(t *testing.T) {
	const want = "Ada King=007/Zoë Li=012"
	for _, table := range []string{
		"Student,ID,SIS User ID,Score\n,,,Muted\n Points Possible,,,10\n" +
			"Ada King,1,007,9\nZoë Li,2,012,\nTest Student,3,,",
		"First name,Surname,ID number,Email address\nAda,King,007,a@x.edu\n,,,\nZoë,Li,012,z@x.edu\n",
		"Last Name,First Name,Student ID\nKing,Ada,007\nRoe_PreviewUser,Jo,\nLi,Zoë,012\nKing,Ada,007",
		"Name,SID,Role\nJo Roe,1,Head TA\nBo Coe,2,Student Instructor\n" +
			"Ada King,007,Student\nZoë Li,012,\nAl Poe,,Non-editing teacher",
		"OrgDefinedId,LAST_NAME,FIRST_NAME\n#007,King,Ada\n'012,Li,Zoë",
		"Search 101,,\nName:,Jo Roe,\n\nName,Vorname,Matrikelnummer\nKing,Ada,007\nLi,Zoë,012\nAverage,,",
		"Name,First name,ID\nAda King,Ada,007\nName,First name,ID\nZoë Li,Zoë,012\n2 students,,",
		"Name,ID,Notes\nAda King,007,\"late\nagain\"\n\"Zoë Li\",012,\"a; b; c\"",
	} {
		for _, separator := range []string{",", ";", "\t"} {
			for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
				text := strings.NewReplacer(",", separator, "\n", lineEnd).Replace(table)
				if got := read(text, Choice{}); got != want {
					t.Errorf("%q gave %s", text, got)
				}
			}
		}
	}
}

func TestAPlainListKeepsItsCommasAndDigits(t *testing.T) {
	for text, want := range map[string]string{
		" Zoe\u0308 \r\n\r\n \rAl  B":                  "Zoë/Al B",
		"King, Ada\nLi, Zoë\nPoe, Al, Jr.":             "King, Ada/Li, Zoë/Poe, Al, Jr.",
		"Name\n\"King, Ada\"\nLi, Zoë":                 "King, Ada/Li, Zoë",
		"Class list, week 3\nAda \"Al\" King\nPupil 2": "Ada \"Al\" King/Pupil 2",
		"AI, Fall 2031\n-----\nAda":                    "Ada",
		"COMP 3620\nAda\nSid":                          "Ada/Sid",
		"Introduction to AI\nAda\nSid":                 "Ada/Sid",
		"Heuristic Search\n\nAda\nSid":                 "Ada/Sid",
		"Ada\n\nSid\n\nAl":                             "Ada/Sid/Al",
		"Pupil 1\nPupil 2\nPupil 3":                    "Pupil 1/Pupil 2/Pupil 3",
		"Ada\nSid":                                     "Ada/Sid",
		"Ada King,,\nAda King,,":                       "Ada King/Ada King",
		"Student;ID\nKing, Ada;a@x.edu\nLi;1.2E+08":    "King, Ada/Li",
	} {
		if got := read(text, Choice{}); got != want {
			t.Errorf("%q gave %s", text, got)
		}
	}
}

func TestAListThatMightLeakOrLoseAStudentIsRefused(t *testing.T) {
	for want, texts := range map[string][]string{
		ErrChooseColumns.Error(): {
			"Ada King,a@x.edu\nZoë Li,z@x.edu", "Ada King, 87\nZoë Li, 90", "Ada King, B\nZoë Li, A",
			"Ada King\nZoë Li\nAl Poe;B", "Ada,King,Student\nZoë,Li,Student", "Hallgató\tJegy\nAda King\t5",
			"First name,Sukunimi\nAda,King", "Name\nAda King,87\nZoë Li,90", "Who,ID\nAda King,7",
			"King, Ada\nLi, Zoë\nPoe, Al\tB",
		},
		"an address or a grade": {
			"Ada King <a@x.edu>", "Ada King 87.5", "Ada King   87", "Ada King B+",
			"Student,Who\n1,Ada", "\"Ada King, 87\"",
		},
		"line 2 of the class list opens a quotation mark": {"Name,Notes\nAda,\"late\nZoë,ok", "Al\n\"Ada\nZoë"},
		"line 2 of the class list has more cells":         {"Name,ID\nKing, Ada,007"},
		"over 100 characters":                             {strings.Repeat("Al ", 40)},
		"over 4,000 rows":                                 {strings.Repeat("#\n", 4001)},
		"holds no names":                                  {" \n", "Name,ID\n"},
	} {
		for _, text := range texts {
			if got := read(text, Choice{}); !strings.Contains(got, want) {
				t.Errorf("%q gave %s", text, got)
			}
		}
	}
}

func TestTheUserChoosesColumnsByHeadingOrNumber(t *testing.T) {
	const headings, students = "Week 3;;\nSuku;Etu;Nro\n", "King;Ada;007\nLi;Zoë;012"
	_, err := ParseList(headings + students).Roster(Choice{})
	if !errors.Is(err, ErrChooseColumns) || !strings.Contains(err.Error(), "1 “Suku”, 2 “Etu”, 3 “Nro”") {
		t.Error(err)
	}
	byNumber := Choice{Names: []string{"2", "1"}, ID: "3"}
	for _, got := range []string{
		read(headings+students, Choice{Names: []string{"etu", "Suku"}, ID: "Nro"}),
		read(headings+students, byNumber), read(students, byNumber),
	} {
		if got != "Ada King=007/Zoë Li=012" {
			t.Error(got)
		}
	}
	if got := read(students, Choice{Names: []string{"4"}}); !strings.Contains(got, `no column "4"`) {
		t.Error(got)
	}
}

func TestTheSummarySaysWhoWasLeftOut(t *testing.T) {
	roster, _ := ParseList("Name,SID,Role\nJo Roe,1,TA\nAda,7,\n,8,\nTest Student,,").Roster(Choice{})
	const want = "Read 1 student, with names from “Name”, and IDs from “SID”. " +
		"Left out: Jo Roe (TA); line 4 (no name); and 1 more."
	if got := roster.Summary(2); got != want {
		t.Error(got)
	}
}

func TestAListsFileIsUnicode(t *testing.T) {
	path := filepath.Join(t.TempDir(), "class.txt")
	for saved, want := range map[string]string{"\ufeffZoë": "Zoë", "\xff\xfeZ\x00o\x00\xeb\x00": "Zoë", "Zo\xeb": ""} {
		if err := os.WriteFile(path, []byte(saved), 0o600); err != nil {
			t.Fatal(err)
		}
		if text, err := ReadList(path); text != want || (err != nil) != (want == "") {
			t.Errorf("%q: got %q, %v", saved, text, err)
		}
	}
}
