export interface Line {
  row: number;
  cells: string[];
}

export interface Sheet {
  name: string;
  lines: Line[];
}
