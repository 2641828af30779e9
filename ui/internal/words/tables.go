package words

import "fmt"

// LargeTables says what the large tables give and cost.
const LargeTables = "The large tables make hard 4×4 boards many times quicker to solve. " +
	"Building them takes about 10 seconds and 600 MB of memory, and they stay in your cache folder as 196 MB."

// BuildingTables says how far Automatic has come with the large tables.
func BuildingTables(done float64) string {
	return fmt.Sprintf("This is a hard board, so Automatic is building the large tables: %d%%.", int(100*done))
}

// TablesInMemory says what becomes of them.
const TablesInMemory = "They stay in memory until Slidewise closes, and nothing is written to disk."
