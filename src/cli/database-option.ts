import { Option } from 'commander';

export function databaseOption(): Option {
  return new Option('--database <address>', 'an SQLite file, or postgres://…')
    .env('DATABASE_URL')
    .default('trefoil.sqlite');
}
