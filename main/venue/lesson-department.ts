import type { Department, Premises } from './service';

export function lessonDepartment(premises: Premises): Department {
  void premises;
  return { services: {} };
}
