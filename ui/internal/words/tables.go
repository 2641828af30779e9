package words

// LargeTables says what the large tables give and cost.
const LargeTables = "The large tables make hard 4×4 boards many times quicker to solve. " +
	"Building them takes about 10 seconds and 600 MB of memory, and they stay in your cache folder as 196 MB."
